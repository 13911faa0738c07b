// `switch` labels that cannot stand on the target: a constant that it lacks, and so never
// produces, or one that shares its counterpart with an earlier label. Only the label goes, so
// that falling through from the case above works as before.

#include <map>

#include "rewrite/pass.h"
#include "rewrite/table_names.h"

namespace hipify {
namespace {

class CaseLabelsPass : public Pass {
 public:
  explicit CaseLabelsPass(const PassSetup& setup) : dictionary_(setup.dictionary) {
    setup.settings.allowKeys({});
  }

  void run(Draft& draft) const override {
    const Tokens& tokens = draft.tokens();
    std::vector<Switch> open;
    static const WordFilter kKeywords = {"switch", "case", "else", "elif"};
    for (const size_t index : tokens.passing(kKeywords)) {
      const Token& token = tokens[index];
      while (!open.empty() && open.back().end < index) open.pop_back();
      if (token.is("switch") && tokens[index + 1].hasPartner()) {
        const Token& brace = tokens[tokens[index + 1].partner + 1];
        if (brace.is("{") && brace.hasPartner()) open.push_back({brace.partner});
      } else if (token.isOneOf("else", "elif") && !open.empty() &&
                 draft.source().conditionals().testAt(index) != nullptr) {
        open.back().labels.clear();  // Labels in other `#if` branches do not meet.
      } else if (token.is("case") && tokens[index + 2].is(":") && !open.empty() &&
                 !draft.isKept(tokens[index + 1].begin)) {
        examine(draft, index + 1, open.back());
      }
    }
  }

 private:
  struct Switch {
    size_t end;
    std::map<std::string_view, std::string_view>
        labels;  ///< Each counterpart, and its first label.
  };

  void examine(Draft& draft, size_t index, Switch& within) const {
    const Tokens& tokens = draft.tokens();
    const NameUse use = findNameAt(tokens, index, dictionary_);
    const std::string_view name = tokens[index].text;
    if (!use) return;
    Finding finding{
        .level = Level::Note, .check = "case-label", .subject = std::string(name), .handled = true};
    if (use.entry.to.empty()) {
      // A value that another release has is reported as a name, and its label stays.
      if (!use.entry.row->to.empty() || draft.isDeclared(name)) return;
      finding.message = cat("the label '", name, "' is dropped: the target has no such value");
    } else {
      const std::string_view first = within.labels.try_emplace(use.entry.to, name).first->second;
      if (first == name) return;
      finding.level = Level::Warning;
      finding.handled = false;
      finding.message = cat("the label '", name, "' is dropped: it and '", first, "' are both '",
                            use.entry.to, "'");
    }
    draft.report(tokens[index].begin, std::move(finding));
    draft.replace({tokens[index - 1].begin, tokens[index + 1].end()}, cat("/* case ", name, ": */"),
                  "case-labels");
  }

  const Dictionary& dictionary_;
};

}  // namespace

std::unique_ptr<Pass> makeCaseLabelsPass(const PassSetup& setup) {
  return std::make_unique<CaseLabelsPass>(setup);
}

}  // namespace hipify
