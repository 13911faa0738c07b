#pragma once

#include <string_view>

namespace hipify {

/// Draws the JSON report that takes the place of @DATA@. The data only ever becomes text nodes.
inline constexpr std::string_view kHtmlPage = R"page(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>Porting report</title>
<style>
:root { color-scheme: light dark; --page: #f5f6f8; --card: #fff; --ink: #1c2330; --dim: #5a6474; --line: #dde1e8;
  --error: #c2352b; --warning: #b97700; --note: #3573c4; --handled: #26825a; }
@media (prefers-color-scheme: dark) { :root { --page: #14171d; --card: #1d222b; --ink: #e6e9ef; --dim: #9aa4b5;
  --line: #323a48; --error: #f07368; --warning: #e5b04c; --note: #71a7ee; --handled: #57bf8f; } }
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 1200px; padding: 24px; background: var(--page); color: var(--ink);
  font: 15px/1.45 system-ui, sans-serif; }
h1 { margin: 0; font-size: 26px; overflow-wrap: anywhere; }
h2 { margin: 0 0 10px; font-size: 16px; }
section { background: var(--card); border: 1px solid var(--line); border-radius: 8px; padding: 16px; min-width: 0; }
.grid { display: grid; gap: 14px; margin: 14px 0; grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--least)), 1fr)); }
.figure { font-size: 32px; font-weight: 650; }
.dim { color: var(--dim); }
.error { --tone: var(--error); } .warning { --tone: var(--warning); } .note { --tone: var(--note); } .handled { --tone: var(--handled); }
.chart { max-height: 420px; overflow: auto; }
.row { display: grid; grid-template-columns: minmax(0, 7fr) 3fr 3em; gap: 8px; align-items: center; width: 100%;
  padding: 2px 0; border: 0; background: none; color: inherit; font: inherit; font-size: 13px; text-align: left; overflow-wrap: anywhere; }
.row.cause { grid-template-columns: minmax(0, 5fr) 2fr minmax(0, 4fr); }
button.row { cursor: pointer; } button.row:hover { background: var(--page); }
.row > :last-child { text-align: right; font-variant-numeric: tabular-nums; }
.bar { display: flex; height: 12px; } .bar i { background: var(--tone); min-width: 2px; }
.legend { margin: 0 0 8px; font-size: 12px; } .legend span { margin-right: 10px; white-space: nowrap; }
.legend span::before { content: "\25A0  "; color: var(--tone); }
.filters { display: flex; flex-wrap: wrap; gap: 8px; align-items: center; margin-bottom: 8px; }
.filters input { flex: 1; min-width: 180px; }
#cause { width: 14em; }
input, select, #more { font: inherit; padding: 5px 8px; max-width: 100%; }
article { border-top: 1px solid var(--line); padding: 9px 0; overflow-wrap: anywhere; }
article b { color: var(--tone); }
pre { margin: 5px 0 0; padding: 6px 10px; background: var(--page); border-radius: 4px; overflow-x: auto; font-size: 13px; }
mark { background: none; color: var(--tone); font-weight: 700; }
</style>
<h1 id="title">Porting report</h1>
<div id="scope" class="dim"><noscript>This page needs JavaScript.</noscript></div>
<div id="figures" class="grid" style="--least: 200px"></div>
<section><h2>Causes, by the files that they block</h2>
  <p class="legend dim">An error blocks its file, and each source that includes that file. Click a cause for its findings.</p>
  <div id="causes" class="chart"></div></section>
<div class="grid" style="--least: 340px">
  <section><h2>Libraries needed</h2>
    <p class="legend"><span class="handled">uses translated</span><span class="error">not translated</span></p>
    <div id="libraries" class="chart"></div></section>
  <section><h2>Findings by kind</h2><p class="legend levels"></p><div id="kinds" class="chart"></div></section>
  <section><h2>Findings by folder</h2><p class="legend levels"></p><div id="folders" class="chart"></div></section>
</div>
<section><h2>Findings</h2>
  <div class="filters">
    <input id="search" type="search" placeholder="Search paths, messages and source" aria-label="Search">
    <select id="level" aria-label="Level"><option value="">All levels</option></select>
    <select id="cause" aria-label="Cause"><option value="">All causes</option></select>
    <select id="kind" aria-label="Kind"><option value="">All kinds</option></select>
    <select id="folder" aria-label="Folder"><option value="">All folders</option></select>
    <span id="shown" class="dim" role="status"></span>
  </div>
  <div id="list"></div>
  <button id="more" hidden>Show more</button>
</section>
<script id="data" type="application/json">@DATA@</script>
<script>
"use strict";
const $ = id => document.getElementById(id);
const report = JSON.parse($("data").textContent), {summary, findings} = report;
const LEVELS = ["error", "warning", "note", "handled"], PAGE = 200;
const sum = numbers => numbers.reduce((a, b) => a + b, 0);
const share = (part, whole) => (whole ? Math.floor(1000 * part / whole) / 10 : 100) + "%";

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

// The deepest level that still gives a chart of readable length.
function assignFolders() {
  const folderAt = (finding, depth) => finding.file.split("/").slice(0, -1).slice(0, depth).join("/") || ".";
  let depth = 1;
  while (depth < 6 && new Set(findings.map(finding => folderAt(finding, depth + 1))).size <= 24) depth++;
  for (const finding of findings) finding.folder = folderAt(finding, depth);
}

function drawChart(id, rows, choose) {
  rows.sort((a, b) => sum(b.counts) - sum(a.counts));
  for (const {label, counts} of rows) {
    const bar = make("span", "bar");
    counts.forEach((count, index) => {
      if (!count) return;
      const part = bar.appendChild(make("i", LEVELS[index]));
      part.style.width = 100 * count / sum(rows[0].counts) + "%";
      part.title = count;
    });
    const row = make(choose ? "button" : "div", "row", make("span", "", label), bar, make("span", "", sum(counts)));
    if (choose) row.onclick = () => choose(label);
    $(id).append(row);
  }
  if (!rows.length) $(id).append(make("span", "dim", "None"));
}

function drawFindingsBy(key, chart, filter) {
  const counts = new Map();
  for (const finding of findings) {
    if (!counts.has(finding[key])) counts.set(finding[key], LEVELS.map(() => 0));
    counts.get(finding[key])[LEVELS.indexOf(finding.tone)]++;
  }
  for (const label of [...counts.keys()].sort()) $(filter).append(new Option(label, label));
  drawChart(chart, [...counts].map(([label, counts]) => ({label, counts})), label => filterBy(filter, label));
}

function filterBy(filter, value) {
  $(filter).value = value;
  drawList(PAGE);
  $("search").scrollIntoView();
}

// Ranks the causes, and puts the findings in that order.
function drawCauses() {
  const causes = new Map(), causesOfFile = new Map(), includers = new Map(Object.entries(report.includers));
  for (const finding of findings.filter(finding => !finding.handled)) {
    if (!causes.has(finding.cause)) causes.set(finding.cause, {label: finding.cause, blocked: new Set(), count: 0});
    const cause = causes.get(finding.cause);
    cause.count++;
    if (finding.level !== "error") continue;
    for (const file of [finding.file, ...includers.get(finding.file) ?? []]) {
      cause.blocked.add(file);
      causesOfFile.set(file, (causesOfFile.get(file) ?? new Set()).add(cause));
    }
  }
  const ranked = [...causes.values()].sort((a, b) => b.blocked.size - a.blocked.size || b.count - a.count);
  const counted = (count, word) => `${count} ${word}${count === 1 ? "" : "s"}`;
  ranked.forEach((cause, rank) => {
    cause.rank = rank;
    const {label, blocked, count} = cause, bar = make("span", "bar");
    const alone = [...blocked].filter(file => causesOfFile.get(file).size === 1).length;
    if (blocked.size) bar.appendChild(make("i", "error")).style.width = 100 * blocked.size / ranked[0].blocked.size + "%";
    const text = blocked.size ? `blocks ${counted(blocked.size, "file")} (${alone} by itself)` : "blocks nothing";
    const row = make("button", "row cause", make("span", "", label), bar, make("span", "", `${text}, ${counted(count, "finding")}`));
    row.onclick = () => filterBy("cause", label);
    $("causes").append(row);
    $("cause").append(new Option(label, label));
  });
  if (!ranked.length) $("causes").append(make("span", "dim", "None"));
  const rankOf = finding => causes.get(finding.cause)?.rank ?? ranked.length;
  findings.sort((a, b) => LEVELS.indexOf(a.tone) - LEVELS.indexOf(b.tone) || rankOf(a) - rankOf(b));
}

function drawFigures() {
  const translated = sum(report.libraries.map(use => use.translated));
  const uses = translated + sum(report.libraries.map(use => use.untranslated));
  const clean = summary.cudaFiles - summary.filesNeedingWork;
  for (const [figure, text] of [
    [share(clean, summary.cudaFiles), `of the CUDA files have no error or warning (${clean} of ${summary.cudaFiles})`],
    [share(translated, uses), `of the uses of CUDA names are translated (${translated} of ${uses})`],
    [summary.errors, "errors: these will not build, or will give wrong results"],
    [summary.warnings, "warnings: these need a look"]])
    $("figures").append(make("section", "", make("div", "figure", figure), make("div", "dim", text)));
}

function drawFinding(finding) {
  const {sourceLine, subject} = finding, at = subject ? sourceLine.indexOf(subject) : -1;
  const source = at < 0 ? [sourceLine]
    : [sourceLine.slice(0, at), make("mark", "", subject), sourceLine.slice(at + subject.length)];
  const place = finding.file + (finding.line ? `:${finding.line}:${finding.column}` : "");
  const targets = report.targets.length > 1 ? ` (${finding.targets.join(", ")})` : "";
  return make("article", finding.tone, make("b", "", finding.tone), " ",
    make("span", "dim", `${place} [${finding.check}]${targets}`), make("div", "", finding.message),
    sourceLine ? make("pre", "", ...source) : "");
}

function drawList(limit) {
  const words = $("search").value.toLowerCase(), fits = (id, value) => !$(id).value || $(id).value === value;
  const chosen = findings.filter(finding =>
    fits("level", finding.tone) && fits("cause", finding.cause) &&
    fits("kind", finding.check) && fits("folder", finding.folder) &&
    [finding.file, finding.message, finding.sourceLine].some(text => text.toLowerCase().includes(words)));
  $("list").replaceChildren(...chosen.slice(0, limit).map(drawFinding));
  $("shown").textContent = `${chosen.length} of ${findings.length}`;
  $("more").hidden = chosen.length <= limit;
  $("more").onclick = () => drawList(limit + PAGE);
}

for (const finding of findings) finding.tone = finding.handled ? "handled" : finding.level;
drawCauses();
assignFolders();
document.title = $("title").textContent = `Porting ${report.root.split("/").pop()} to ${report.targets.join(" and ")}`;
$("scope").textContent = `${summary.files} files checked by hipify-cpp, ${summary.compiled || "none"} compiled. Left out: ` +
  `${summary.skipped} files that are not built, ${summary.suppressed} findings for suppression comments, ${summary.inBaseline} for the baseline.`;
for (const level of LEVELS) $("level").append(new Option(level, level));
for (const legend of document.querySelectorAll(".levels")) legend.append(...LEVELS.map(level => make("span", level, level)));
drawFigures();
drawChart("libraries", report.libraries.map(use => ({label: use.title, counts: [use.untranslated, 0, 0, use.translated]})));
drawFindingsBy("check", "kinds", "kind");
drawFindingsBy("folder", "folders", "folder");
for (const id of ["search", "level", "cause", "kind", "folder"]) $(id).oninput = () => drawList(PAGE);
drawList(PAGE);
</script>
</html>
)page";

}  // namespace hipify
