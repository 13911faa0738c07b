// Closes the gaps in split chevrons, or turns launches into calls of a macro.

#include "source/launches.h"

#include <ranges>

#include "rewrite/pass.h"

namespace hipify {
namespace {

constexpr std::string_view kRule = "launch";
constexpr size_t kAllSettings = 4;

bool hasUnshieldedComma(const Tokens& tokens, TokenRange range) {
  for (size_t index = range.first; index < range.last; ++index) {
    if (tokens[index].is(",")) return true;
    if (tokens[index].is("(") && tokens[index].hasPartner()) index = tokens[index].partner;
  }
  return false;
}

/// The macro is a statement, and cannot stand where an expression must.
bool standsAsStatement(const Tokens& tokens, const Launch& launch) {
  const Token& arguments = tokens[launch.next];
  return !tokens[launch.kernel.first - 1].isOneOf("return", "?") &&
         !(arguments.hasPartner() && tokens[arguments.partner + 1].is(":")) &&
         !(tokens[launch.kernel.first - 1].is("(") &&
           !tokens[launch.kernel.first - 2].isIdentifier());
}

/// A macro can take the launch only if all its parts stand here, and their number is known.
bool fitsMacro(const Tokens& tokens, const Launch& launch) {
  if (launch.kernel.empty() || !launch.hasArgumentList) return false;
  if (launch.settings.size() < 2 || launch.settings.size() > kAllSettings) return false;
  for (size_t index = launch.open.last; index < launch.next; ++index) {
    if (tokens[index].is("__VA_ARGS__") && tokens[index + 1].text.starts_with('>')) return false;
    if (tokens.crossesDirective(index)) return false;
  }
  return true;
}

class LaunchesPass : public Pass {
 public:
  explicit LaunchesPass(const Node& settings)
      : useMacro_(settings["style"].choice({"keep", "macro"}) == 1),
        macro_(settings["macro"].text()),
        splitChevrons_(settings["split-chevrons"].flag(true)),
        inExpressions_(settings["in-expressions"].flag()) {
    settings.allowKeys({"style", "macro", "split-chevrons", "in-expressions"});
    if (useMacro_ && macro_.empty())
      settings.fail("this target has no launch macro; use --launch keep");
  }

  void run(Draft& draft) const override {
    if (!mayHoldLaunch(draft.text(), splitChevrons_)) return;
    const Tokens& tokens = draft.tokens();
    for (const Launch& launch : draft.source().launches()) {
      const Token& open = tokens[launch.open.first];
      if (draft.isKept(open.begin) || (!splitChevrons_ && launch.open.size() > 1)) continue;
      if (!launch.closed) {
        // A macro may hold half a launch.
        if (!open.inDirective)
          draft.reject(open.begin, "unclosed-launch", "this launch has no closing '>>>'");
      } else if (useMacro_ && fitsMacro(tokens, launch) &&
                 (inExpressions_ || standsAsStatement(tokens, launch))) {
        writeMacro(draft, tokens, launch);
      } else {
        draft.replace({open.begin, tokens[launch.open.last - 1].end()}, "<<<", kRule);
        draft.replace(launch.close, ">>>", kRule);
        // Between chevrons, Clang takes no bare list for the grid or the block.
        for (const TokenRange setting : launch.settings | std::views::take(2)) {
          if (tokens[setting.first].is("{"))
            draft.insert(tokens[setting.first].begin, "dim3", kRule);
        }
      }
    }
  }

 private:
  /// Edits only the punctuation, so that comments and line continuations stay where they are.
  void writeMacro(Draft& draft, const Tokens& tokens, const Launch& launch) const {
    draft.insert(tokens[launch.kernel.first].begin, macro_ + "((", kRule);
    draft.insert(tokens[launch.kernel.last - 1].end(), ")", kRule);
    draft.replace({tokens[launch.open.first].begin, tokens[launch.open.last - 1].end()}, ", ",
                  kRule);
    for (size_t position = 0; position < launch.settings.size(); ++position) {
      const TokenRange setting = launch.settings[position];
      const bool isDimension = position < 2;
      if (setting.empty() || (!isDimension && !hasUnshieldedComma(tokens, setting))) continue;
      draft.insert(tokens[setting.first].begin, isDimension ? "dim3(" : "(", kRule);
      draft.insert(std::min(tokens[setting.last - 1].end(), launch.close.begin), ")", kRule);
    }
    std::string defaults;
    for (size_t count = launch.settings.size(); count < kAllSettings; ++count) defaults += ", 0";
    draft.replace(launch.close, defaults, kRule);
    const Token& firstArgument = tokens[launch.next + 1];
    const bool touches = firstArgument.begin == tokens[launch.next].end();
    draft.replace(tokens[launch.next], firstArgument.is(")") ? "" : (touches ? ", " : ","), kRule);
  }

  bool useMacro_;
  std::string macro_;
  bool splitChevrons_;
  bool inExpressions_;
};

}  // namespace

std::unique_ptr<Pass> makeLaunchesPass(const PassSetup& setup) {
  return std::make_unique<LaunchesPass>(setup.settings);
}

}  // namespace hipify
