#include "check/file_check.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "check/checks.h"
#include "check/suppressions.h"
#include "check/warps.h"
#include "rewrite/dead_code.h"

namespace hipify {
namespace {

/// A pass and a check may see the same fault, and a general check what a special one does.
void dropRepeats(std::vector<Finding>& findings, const CheckContext& context) {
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
    return (isAboutWidth && !hasWideWarps(context)) ||
           special.contains({finding.line, finding.check}) ||
           !subjects.emplace(finding.line, finding.check, finding.subject).second ||
           !places.emplace(finding.line, finding.column, finding.check).second;
  });
}

void countUses(const CheckContext& context, FileReport& report) {
  std::set<std::string_view> reported;
  for (const Finding& finding : report.findings) reported.insert(finding.subject);
  const auto count = [&](const auto& use) {
    if (use.translated || reported.contains(use.name))
      ++report.uses[use.entry.row->facts->library][use.translated];
  };
  std::ranges::for_each(context.names(), count);
  std::ranges::for_each(context.headers(), count);
}

}  // namespace

FileReport checkDraft(Draft& draft, const Knowledge& knowledge) {
  if (draft.isRejected()) return {draft.findings()};
  knowledge.passes().run(draft);
  CheckContext context(draft, knowledge);
  for (const SourceCheck& check : sourceChecks()) check.run(context);
  dropFindingsInDeadCode(draft);

  FileReport report{draft.findings()};
  dropRepeats(report.findings, context);
  const Suppressions suppressions(draft);
  std::ranges::copy(suppressions.faults(), std::back_inserter(report.findings));
  report.suppressed = std::erase_if(
      report.findings, [&](const Finding& finding) { return suppressions.covers(finding); });

  countUses(context, report);
  return report;
}

}  // namespace hipify
