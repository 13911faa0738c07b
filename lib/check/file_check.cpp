#include "check/file_check.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "check/catalogue.h"
#include "check/suppressions.h"
#include "check/warps.h"

namespace hipify {
namespace {

/// Whether each line of the original is compiled.
class LineTruths {
 public:
  LineTruths(const Source& source, const Regions& regions) {
    const LineIndex lines(source.draft.original());
    for (const Regions::Region& region : regions.all()) {
      if (region.first == source.tokens.size()) break;
      const size_t offset = source.draft.originalOffset(source.tokens[region.first].begin);
      truths_[region.first == 0 ? 0 : lines.lineOf(offset)] = region.compiled;
    }
  }

  Truth at(unsigned line) const { return std::prev(truths_.upper_bound(line))->second; }

 private:
  std::map<unsigned, Truth> truths_{{0, Truth::True}};
};

void dropUncompiled(std::vector<Finding>& findings, Source& source, HeaderMacros& headerMacros) {
  const auto drop = [&](const LineTruths& truths) {
    std::erase_if(findings,
                  [&](const Finding& finding) { return truths.at(finding.line) == Truth::False; });
  };
  const LineTruths truths(source, source.regions());
  drop(truths);
  // Reading the headers takes long, so it is kept for what could fail a run.
  const bool isInDoubt = std::ranges::any_of(findings, [&](Finding finding) {
    return truths.at(finding.line) == Truth::Unknown && source.knowledge.assignLevel(finding) &&
           finding.level == Level::Error;
  });
  if (!isInDoubt) return;
  std::map<std::string_view, const Macro*> known;
  drop({source, Regions(source.tokens, [&](std::string_view name) {
          const auto [entry, isNew] = known.try_emplace(name);
          if (isNew) entry->second = source.knowledge.predefined(name, source.draft.file().path);
          if (isNew && entry->second == nullptr)
            entry->second = headerMacros.find(name, source.draft);
          return entry->second;
        })});
}

/// A pass and a check may see the same fault, and a general check what a special one does.
void dropRepeats(std::vector<Finding>& findings, const Source& source) {
  std::set<std::pair<unsigned, std::string>> special;
  for (const Finding& finding : findings) {
    if (finding.check == "nvidia-feature") special.emplace(finding.line, "unsupported-name");
    if (finding.check == "unsupported-name") special.emplace(finding.line, "unknown-name");
    if (finding.check == "warp-mask" || finding.check == "narrow-ballot")
      special.emplace(finding.line, "warp-function");
  }
  std::set<std::tuple<unsigned, std::string, std::string>> subjects;
  std::set<std::tuple<unsigned, unsigned, std::string>> places;
  std::erase_if(findings, [&](const Finding& finding) {
    const bool isAboutWidth = finding.check == "warp-function" || finding.check == "warp-size";
    return (isAboutWidth && !hasWideWarps(source)) ||
           special.contains({finding.line, finding.check}) ||
           !subjects.emplace(finding.line, finding.check, finding.subject).second ||
           !places.emplace(finding.line, finding.column, finding.check).second;
  });
}

void countUses(const Source& source, FileReport& report) {
  std::set<std::string_view> reported;
  for (const Finding& finding : report.findings) reported.insert(finding.subject);
  const auto count = [&](const auto& use) {
    if (use.translated || reported.contains(use.name))
      ++report.uses[use.entry.row->facts->library][use.translated];
  };
  std::ranges::for_each(source.names(), count);
  std::ranges::for_each(source.headers(), count);
}

}  // namespace

FileReport checkDraft(Draft& draft, const Knowledge& knowledge, const IncludeResolver& includes,
                      HeaderMacros& headerMacros) {
  if (draft.isRejected()) return {draft.findings()};
  knowledge.passes().run(draft);
  Source source(draft, knowledge, includes);
  for (const SourceCheck& check : sourceChecks()) check.run(source);

  FileReport report{draft.findings()};
  if (!report.findings.empty()) {
    dropUncompiled(report.findings, source, headerMacros);
    dropRepeats(report.findings, source);
  }
  const Suppressions suppressions(draft);
  std::ranges::copy(suppressions.faults(), std::back_inserter(report.findings));
  report.suppressed = std::erase_if(
      report.findings, [&](const Finding& finding) { return suppressions.covers(finding); });

  countUses(source, report);
  return report;
}

}  // namespace hipify
