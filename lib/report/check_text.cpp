// Findings as Clang prints its diagnostics.

#include <algorithm>
#include <array>

#include <llvm/Support/Unicode.h>

#include "hipify/check.h"
#include "hipify/report.h"
#include "report/finding_range.h"
#include "support/data/json.h"
#include "support/text.h"

namespace hipify {
namespace {

constexpr std::string_view kBold = "\x1b[1m", kGreen = "\x1b[1;32m", kPlain = "\x1b[0m";
constexpr std::array<std::string_view, 3> kLevelColours{"\x1b[1;36m", "\x1b[1;35m", "\x1b[1;31m"};

/// Source text must not steer the terminal.
std::string printable(std::string_view bytes) {
  std::string text = replaceAll(jsonText(bytes), "\t", "    ");
  for (size_t i = 0; i < text.size(); ++i) {
    const bool isWideControl = text[i] == '\xC2' && uint8_t(text[i + 1]) < 0xA0;
    if (isWideControl) text[i + 1] = '\xBF';
    if (uint8_t(text[i]) < ' ' || text[i] == '\x7F') text[i] = '?';
  }
  return text;
}

size_t widthOf(const std::string& text) {
  const int width = llvm::sys::unicode::columnWidthUTF8(text);
  return width < 0 ? text.size() : width;
}

std::string excerpt(const Finding& finding, bool colour) {
  const std::string_view line = finding.sourceLine;
  if (finding.column == 0 || finding.column > line.size()) return {};
  std::string number = cat(finding.line);
  number.insert(0, std::max<size_t>(number.size(), 5) - number.size(), ' ');
  std::string caret = "^";
  if (const std::optional<Position> end = endOf(finding)) {
    const size_t size = end->line == finding.line ? end->column - finding.column : npos;
    const size_t width = widthOf(printable(line.substr(finding.column - 1, size)));
    caret.resize(std::max<size_t>(width, 1), '~');
  }
  return cat(number, " | ", printable(line), '\n', std::string(number.size(), ' '), " | ",
             std::string(widthOf(printable(line.substr(0, finding.column - 1))), ' '),
             colour ? cat(kGreen, caret, kPlain) : caret, '\n');
}

std::string heading(Finding finding, bool colour) {
  finding.path = printable(finding.path);
  finding.message = printable(finding.message);
  const std::string line = describe(finding);
  if (!colour) return line + '\n';
  const std::string level = cat(nameOf(finding.level), ": ");
  const size_t at = line.find(level, finding.path.size());
  return cat(kBold, line.substr(0, at), kLevelColours[size_t(finding.level)], level, kPlain, kBold,
             line.substr(at + level.size()), kPlain, '\n');
}

}  // namespace

std::string toText(const CheckResult& result, bool colour, Level lowest) {
  std::string text;
  for (const CheckFinding& finding : result.findings) {
    if (finding.level < lowest) continue;
    Finding shown = finding;
    if (finding.handled) shown.message += " (handled)";
    if (finding.targets.size() < result.targets.size())
      shown.message = cat(join(finding.targets, ", "), ": ", shown.message);
    text += heading(std::move(shown), colour) + excerpt(finding, colour);
  }
  return text;
}

std::string summarize(const CheckResult& result) {
  std::vector<std::string> parts;
  for (const Level level : {Level::Error, Level::Warning, Level::Note}) {
    if (const size_t count = result.count(level)) parts.push_back(counted(count, nameOf(level)));
  }
  if (parts.empty()) parts.emplace_back("no findings");
  const size_t handled = std::ranges::count(result.findings, true, &Finding::handled);
  if (handled > 0) parts.push_back(cat(handled, " handled by translation"));
  if (result.suppressed > 0) parts.push_back(cat(result.suppressed, " suppressed"));
  if (result.inBaseline > 0) parts.push_back(cat(result.inBaseline, " in the baseline"));
  if (result.cancelled) parts.emplace_back("stopped early");
  if (result.skipped > 0)
    parts.push_back(cat(counted(result.skipped, "file"), " skipped as not built"));
  return cat(counted(result.files, "file"), " checked for ", join(result.targets, " and "), ": ",
             join(parts, ", "), "; ",
             result.compiled == 0 ? "nothing was compiled"
                                  : cat(counted(result.compiled, "source"), " compiled"));
}

}  // namespace hipify
