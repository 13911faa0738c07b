// Preprocessor tests on the compiler, the architecture, versions and the toolkit's include
// guards. Whether a macro is defined carries over to the target; its number never does.

#include <algorithm>
#include <map>
#include <set>

#include "rewrite/condition_value.h"
#include "rewrite/conditionals.h"
#include "rewrite/pass.h"

namespace hipify {
namespace {

struct MacroRule {
  std::string becomes;  ///< Where only its existence is tested.
  std::string check;    ///< Set if it has a number, which means nothing on the target.
  std::string advice;
  bool selectsDeviceCode = false;
  size_t oldest = 0;  ///< Comparisons with lower numbers have one answer on every toolkit in use.
};

bool testsExistence(const Tokens& tokens, size_t index) {
  const Token& before = tokens[index - 1];
  const Token& after = tokens[index + 1];
  if (before.isOneOf("defined", "ifdef", "ifndef", "elifdef", "elifndef") ||
      (before.is("(") && tokens[index - 2].is("defined")))
    return true;
  if (!before.isOneOf("if", "elif", "(", "!", "&&", "||")) return false;
  const size_t next =
      after.isOneOf(">", "==", "!=") && tokens[index + 2].is("0") ? index + 3 : index + 1;
  const bool isComparedInBrackets =
      tokens[next].is(")") && tokens[next + 1].isOneOf("<", ">", "<=", ">=", "==", "!=", "/", "*");
  return !isComparedInBrackets &&
         (tokens[next].startsLine || tokens[next].isOneOf("", ")", "&&", "||"));
}

class MacroTestsPass : public Pass {
 public:
  explicit MacroTestsPass(const Node& settings) {
    settings.allowKeys({"rename", "numbered"});
    for (const auto& [name, becomes] : settings["rename"].entries())
      macros_[name] = {becomes.text()};
    for (const Node& group : settings["numbered"].items()) {
      group.allowKeys({"names", "if-defined", "check", "advice", "device-code", "oldest"});
      for (const std::string& name : group["names"].texts()) {
        macros_[name] = {group["if-defined"].text(), group.required("check").text(),
                         group["advice"].text(), group["device-code"].flag(),
                         group.has("oldest") ? group["oldest"].number() : 0};
      }
    }
    for (const auto& entry : macros_) filter_.add(entry.first);
  }

  void run(Draft& draft) const override {
    const Tokens& tokens = draft.tokens();
    std::vector<size_t> uses;
    for (const size_t index : tokens.passing(filter_)) {
      if (find(tokens[index]) != nullptr && !draft.isKept(tokens[index].begin))
        uses.push_back(index);
    }
    if (uses.empty()) return;
    const Survey survey = surveyOf(tokens, uses);
    std::set<size_t> done;
    for (const Chain& chain : findChains(tokens)) translateChain(draft, chain, survey, done);
    for (const size_t index : uses) {
      const Directive* directive = tokens.directiveOf(index);
      const bool isDefinedHere = directive != nullptr && index == directive->first + 2 &&
                                 tokens[index - 1].isOneOf("define", "undef");
      const bool isProse =
          directive != nullptr && (directive->name == "error" || directive->name == "warning");
      if (!done.contains(index) && !isDefinedHere && !isProse &&
          !find(tokens[index])->check.empty())
        report(draft, index);
    }
  }

 private:
  /// Offsets, in order, of what can stand in the way of a rename.
  struct Survey {
    std::map<std::string_view, std::vector<size_t>> numberUses;
    std::vector<size_t> assembly;
  };

  const MacroRule* find(const Token& token) const {
    if (!token.isIdentifier() || !filter_.mayHave(token.text)) return nullptr;
    const auto found = macros_.find(token.text);
    return found == macros_.end() ? nullptr : &found->second;
  }

  static Survey surveyOf(const Tokens& tokens, const std::vector<size_t>& uses) {
    Survey survey;
    for (const size_t index : uses) {
      if (!tokens[index].inDirective || !testsExistence(tokens, index))
        survey.numberUses[tokens[index].text].push_back(tokens[index].begin);
    }
    for (size_t index = 0; index < tokens.size(); ++index) {
      if (tokens[index].isOneOf("asm", "__asm__")) survey.assembly.push_back(tokens[index].begin);
    }
    return survey;
  }

  static bool anyWithin(const std::vector<size_t>& offsets, ByteRange range) {
    const auto first = std::ranges::lower_bound(offsets, range.begin);
    return first != offsets.end() && *first < range.end;
  }

  void translateChain(Draft& draft, const Chain& chain, const Survey& survey,
                      std::set<size_t>& done) const {
    const Tokens& tokens = draft.tokens();
    for (const Branch& branch : chain.branches) {
      std::set<std::string_view> reported;
      for (size_t index = branch.condition().first; index < branch.condition().last; ++index) {
        const MacroRule* macro = find(tokens[index]);
        if (macro == nullptr || draft.isKept(tokens[index].begin)) continue;
        done.insert(index);
        if (macro->check.empty() ||
            carriesOver(*macro, tokens[index].text, tokens, chain, branch, survey)) {
          draft.replace(tokens[index], macro->becomes, "macro-tests");
        } else if (isLongSettled(*macro, tokens, index)) {
          settle(draft, *macro, tokens[index]);
        } else if (reported.insert(tokens[index].text).second) {
          report(draft, index);
        }
      }
    }
  }

  static bool isLongSettled(const MacroRule& macro, const Tokens& tokens, size_t index) {
    const std::optional<uint64_t> threshold = integerValue(tokens[index + 2].text);
    const Token& next = tokens[index + 3];
    return tokens[index - 1].isOneOf("if", "elif", "(", "&&", "||") &&
           tokens[index + 1].isOneOf("<", "<=", ">", ">=") && threshold &&
           *threshold < macro.oldest && (next.startsLine || next.isOneOf("", ")", "&&", "||"));
  }

  /// Left undefined, the macro would select code for toolkits that are long gone.
  static void settle(Draft& draft, const MacroRule& macro, const Token& token) {
    draft.report(token.begin, {.level = Level::Note,
                               .check = macro.check,
                               .message = cat('\'', token.text, "' is taken as ", macro.oldest,
                                              ": every toolkit in use is past this test"),
                               .subject = std::string(token.text),
                               .handled = true});
    draft.replace(token, cat(macro.oldest, " /* ", token.text, " */"), "macro-tests");
  }

  /// Renaming `defined(X)` in `defined(X) && X < 600` would turn the test true.
  static bool carriesOver(const MacroRule& macro, std::string_view name, const Tokens& tokens,
                          const Chain& chain, const Branch& branch, const Survey& survey) {
    if (macro.becomes.empty()) return false;
    // Left alone, a choice between PTX and portable code takes the portable side.
    if (macro.selectsDeviceCode && chain.branches.size() > 1 &&
        anyWithin(survey.assembly, chain.text))
      return false;
    const auto numbers = survey.numberUses.find(name);
    const ByteRange condition{tokens[branch.directive.first].begin, branch.body.begin};
    return numbers == survey.numberUses.end() ||
           !anyWithin(numbers->second, macro.selectsDeviceCode ? condition : chain.text);
  }

  void report(Draft& draft, size_t index) const {
    const Token& token = draft.tokens()[index];
    const MacroRule& macro = *find(token);
    draft.report(
        token.begin,
        {.check = macro.check,
         .message = cat('\'', token.text, "' is not defined on the target",
                        token.inDirective ? ", so here it counts as 0; " : "; ", macro.advice),
         .subject = std::string(token.text)});
  }

  std::map<std::string, MacroRule, std::less<>> macros_;
  WordFilter filter_;
};

}  // namespace

std::unique_ptr<Pass> makeMacroTestsPass(const PassSetup& setup) {
  return std::make_unique<MacroTestsPass>(setup.settings);
}

}  // namespace hipify
