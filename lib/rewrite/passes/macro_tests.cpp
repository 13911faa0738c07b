// Tests on the compiler, the architecture, versions and the toolkit's include guards. Whether a
// macro is defined carries over to the target. Its number does if the platform states one.

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include <llvm/ADT/StringRef.h>

#include "rewrite/capability_branches.h"
#include "rewrite/file_opening.h"
#include "rewrite/pass.h"
#include "source/cuda_facts.h"
#include "source/macro_uses.h"

namespace hipify {
namespace {

constexpr std::string_view kRule = "macro-tests";

struct MacroRule {
  std::string becomes;  ///< Where only its existence is tested.
  std::string check;    ///< Set if it has a number.
  std::string advice;
  bool selectsDeviceCode = false;
  size_t oldest = 0;  ///< Comparisons with lower numbers have one answer on every toolkit in use.
  /// How the stated number is written: as it is, or through a macro that is defined whenever
  /// `becomes` is.
  enum class Number : char { None, Literal, Macro } number = Number::None;
};

using Rules = std::map<std::string, MacroRule, std::less<>>;

bool anyWithin(const std::vector<uint32_t>& tokens, TokenRange range) {
  const auto first = std::ranges::lower_bound(tokens, range.first);
  return first != tokens.end() && *first < range.last;
}

/// The work on one file.
class Rewriter {
 public:
  Rewriter(Draft& draft, const Rules& rules, const std::vector<uint32_t>& uses)
      : draft_(draft), source_(draft.source()), tokens_(draft.tokens()), rules_(rules) {
    for (const uint32_t use : uses) {
      if (!testsExistence(tokens_, use)) numberUses_[tokens_[use].text].push_back(use);
    }
    for (const char* keyword : {"asm", "__asm__", "__asm"})
      std::ranges::copy(tokens_.find(keyword), std::back_inserter(assembly_));
    std::ranges::sort(assembly_);
  }

  void translate(size_t use) {
    const Token token = tokens_[use];
    const MacroRule& rule = rules_.find(token.text)->second;
    const Branch* test = source_.conditionals().testAt(use);
    if (rule.check.empty()) {
      if (test != nullptr || isOperandOfDefined(tokens_, use))
        draft_.replace(token, rule.becomes, kRule);
      return;
    }
    if (test == nullptr && isNoUse(use)) return;
    const std::string number =
        rule.number == MacroRule::Number::None ? "" : statedValueOf(source_.platform(), token.text);
    if (!number.empty() && source_.projectDefinesForTarget(token.text)) return;

    if (test != nullptr && rule.selectsDeviceCode && hasPortableSide(*test->chain, number))
      return report(use, rule, test);
    if (!number.empty()) {
      state(use, rule, number, test);
    } else if (test != nullptr && carriesOver(token.text, rule, *test)) {
      draft_.replace(token, rule.becomes, kRule);
    } else if (test != nullptr && isLongSettled(rule, use)) {
      // Left undefined, the macro would select code for toolkits that are long gone.
      state(use, rule, cat(rule.oldest), test);
    } else {
      report(use, rule, test);
    }
  }

  void defineStandIns() {
    std::string lines;
    for (const auto& [condition, definitions] : standIns_) {
      lines += cat("#ifdef ", condition, '\n');
      for (const std::string& definition : definitions) lines += cat("#define ", definition, '\n');
      lines += "#endif\n";
    }
    if (!lines.empty()) insertLines(draft_, headerOffset(draft_, firstStandIn_), lines, kRule);
  }

 private:
  /// Its definition, or prose.
  bool isNoUse(size_t use) const {
    const Directive* directive = tokens_.directiveOf(use);
    return directive != nullptr && (!directive->defines() || use == directive->operand());
  }

  const Liveness& ported(bool isDevicePass) {
    std::optional<Liveness>& liveness = ported_[size_t(isDevicePass)];
    if (!liveness) liveness = source_.liveness({Configuration::Kind::Ported, isDevicePass});
    return *liveness;
  }

  /// Left alone, a choice between PTX and portable code takes the portable side.
  bool hasPortableSide(const Chain& chain, const std::string& number) {
    if (chain.branches.size() == 1 || !anyWithin(assembly_, chain.tokens())) return false;
    if (number.empty()) return true;
    const auto selectsAssembly = [&](bool isDevicePass) {
      return std::ranges::any_of(chain.branches, [&](const Branch* branch) {
        return ported(isDevicePass).isSelected(*branch) != Truth::False &&
               anyWithin(assembly_, branch->tokens);
      });
    };
    const bool selectsAny = std::ranges::any_of(chain.branches, [&](const Branch* branch) {
      return ported(/*isDevicePass=*/false).isSelected(*branch) == Truth::True;
    });
    return selectsAssembly(true) && selectsAny && !selectsAssembly(false);
  }

  /// Renaming `defined(X)` in `defined(X) && X < 600` would turn the test true.
  bool carriesOver(std::string_view name, const MacroRule& rule, const Branch& test) {
    const TokenRange range =
        rule.selectsDeviceCode ? TokenRange(test.directive) : test.chain->tokens();
    return !rule.becomes.empty() && !anyWithin(numberUses_[name], range);
  }

  bool isLongSettled(const MacroRule& rule, size_t use) const {
    const std::optional<uint64_t> threshold = integerValue(tokens_[use + 2].text);
    const Token next = tokens_[use + 3];
    return tokens_[use - 1].isOneOf("if", "elif", "(", "&&", "||") &&
           tokens_[use + 1].isOneOf("<", "<=", ">", ">=") && threshold &&
           *threshold < rule.oldest && (next.startsLine || next.isOneOf("", ")", "&&", "||"));
  }

  void state(size_t use, const MacroRule& rule, const std::string& number, const Branch* test) {
    const Token token = tokens_[use];
    // In a `#define`, a bare name may be compared where the macro is used.
    const bool needsNoNumber =
        test != nullptr ? testsExistence(tokens_, use) : isOperandOfDefined(tokens_, use);
    if (needsNoNumber && !rule.becomes.empty()) return draft_.replace(token, rule.becomes, kRule);
    if (rule.number == MacroRule::Number::Macro) {
      const std::string standIn = "HIPIFY_" + llvm::StringRef(token.text).trim('_').str();
      standIns_[rule.becomes].insert(cat(standIn, ' ', number));
      firstStandIn_ = std::min(firstStandIn_, use);
      draft_.replace(token, standIn, kRule);
    } else {
      draft_.replace(token, cat(number, " /* ", token.text, " */"), kRule);
    }
    if (!isFirstInTest(use, test)) return;
    const Truth taken = test != nullptr ? ported(true).isSelected(*test) : Truth::Unknown;
    draft_.report(token.begin,
                  {.level = Level::Note,
                   .check = rule.check,
                   .message = cat('\'', token.text, "' is taken as ", number,
                                  rule.selectsDeviceCode ? " in device code" : "",
                                  taken == Truth::True    ? ", so this branch is taken"
                                  : taken == Truth::False ? ", so this branch is skipped"
                                                          : ""),
                   .subject = std::string(token.text),
                   .handled = true});
  }

  bool isFirstInTest(size_t use, const Branch* test) {
    return test == nullptr || mentioned_.emplace(test, tokens_[use].text).second;
  }

  void report(size_t use, const MacroRule& rule, const Branch* test) {
    const Token token = tokens_[use];
    if (!isFirstInTest(use, test)) return;
    draft_.report(
        token.begin,
        {.check = rule.check,
         .message = cat('\'', token.text, "' is not defined on the target",
                        token.inDirective ? ", so here it counts as 0; " : "; ", rule.advice),
         .subject = std::string(token.text)});
  }

  Draft& draft_;
  const Source& source_;
  const Tokens& tokens_;
  const Rules& rules_;
  std::map<std::string_view, std::vector<uint32_t>> numberUses_;
  std::vector<uint32_t> assembly_;
  std::optional<Liveness> ported_[2];
  std::set<std::pair<const Branch*, std::string_view>> mentioned_;
  std::map<std::string, std::set<std::string>> standIns_;  // By the macro that they depend on.
  size_t firstStandIn_ = npos;
};

class MacroTestsPass : public Pass {
 public:
  explicit MacroTestsPass(const Node& settings) {
    settings.allowKeys({"rename", "numbered"});
    for (const auto& [name, becomes] : settings["rename"].entries())
      rules_[name] = {becomes.text()};
    for (const Node& group : settings["numbered"].items()) {
      group.allowKeys(
          {"names", "if-defined", "check", "advice", "device-code", "oldest", "number"});
      const auto number = MacroRule::Number(group["number"].choice({"none", "literal", "macro"}));
      const Node& becomes =
          number == MacroRule::Number::Macro ? group.required("if-defined") : group["if-defined"];
      for (const std::string& name : group["names"].texts()) {
        rules_[name] = {becomes.text(),
                        group.required("check").text(),
                        group["advice"].text(),
                        group["device-code"].flag(),
                        group.has("oldest") ? group["oldest"].number() : 0,
                        number};
      }
    }
    for (const auto& entry : rules_) filter_.add(entry.first);
  }

  void run(Draft& draft) const override {
    for (const auto& [name, rule] : rules_) {
      if (rule.selectsDeviceCode && rule.number != MacroRule::Number::None)
        reportSkippedWork(draft, name, rule.check);
    }
    const Tokens& tokens = draft.tokens();
    std::vector<uint32_t> uses = tokens.passing(filter_);
    std::erase_if(uses, [&](size_t use) {
      return !rules_.contains(tokens[use].text) || draft.isKept(tokens[use].begin);
    });
    if (uses.empty()) return;
    Rewriter rewriter(draft, rules_, uses);
    for (const size_t use : uses) rewriter.translate(use);
    rewriter.defineStandIns();
  }

 private:
  Rules rules_;
  WordFilter filter_;
};

}  // namespace

std::unique_ptr<Pass> makeMacroTestsPass(const PassSetup& setup) {
  return std::make_unique<MacroTestsPass>(setup.settings);
}

}  // namespace hipify
