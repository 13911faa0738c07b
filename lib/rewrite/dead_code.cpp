#include "rewrite/dead_code.h"

#include <algorithm>
#include <map>

#include "findings/registry.h"

namespace hipify {
namespace {

/// Whether each line of the original is compiled.
class CompiledLines {
 public:
  CompiledLines(Draft& draft, const Source::AsksHeaders& asksHeaders) {
    const Source& source = draft.source();
    const Liveness liveness =
        source.livenessInBothPasses(Configuration::Kind::Translated, asksHeaders);
    for (const Conditionals::Segment& segment : source.conditionals().segments()) {
      if (segment.first == source.tokens.size()) break;
      const unsigned line = draft.originalPosition(source.tokens[segment.first].begin).line;
      truths_[segment.first == 0 ? 0 : line] = liveness.of(segment);
    }
  }

  Truth at(unsigned line) const { return std::prev(truths_.upper_bound(line))->second; }

  void dropDead(std::vector<Finding>& findings) const {
    std::erase_if(findings, [&](const Finding& one) { return at(one.line) == Truth::False; });
  }

 private:
  std::map<unsigned, Truth> truths_{{0, Truth::True}};
};

}  // namespace

void dropFindingsInDeadCode(Draft& draft) {
  std::vector<Finding>& findings = draft.findings();
  if (findings.empty() || draft.source().conditionals().chains().empty()) return;
  const CompiledLines lines(draft, {});
  lines.dropDead(findings);

  // Reading the headers takes long, so it is kept for what could fail a check.
  std::vector<Finding> inDoubt;
  for (const Finding& finding : findings) {
    if (lines.at(finding.line) == Truth::Unknown)
      inDoubt.push_back({.check = finding.check, .handled = finding.handled});
  }
  draft.project().levels->apply(inDoubt);
  if (std::ranges::count(inDoubt, Level::Error, &Finding::level) != 0)
    CompiledLines(draft, [](std::string_view, const Chain*) { return true; }).dropDead(findings);
}

}  // namespace hipify
