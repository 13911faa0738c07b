// Reports the options of a run-time compile that only NVIDIA's compiler knows.

#include "rewrite/pass.h"
#include "support/search/regex.h"

namespace hipify {
namespace {

class OptionStringsPass : public Pass {
 public:
  explicit OptionStringsPass(const Node& settings)
      : signs_(settings.required("only-with").texts()),
        advice_(settings.required("advice").text()),
        option_([pattern = settings.required("option")] { return compileRegex(pattern); }) {
    settings.allowKeys({"only-with", "option", "advice"});
  }

  void run(Draft& draft) const override {
    if (!containsAny(draft.text(), signs_)) return;
    const Tokens& tokens = draft.tokens();
    for (size_t index = 0; index < tokens.size(); ++index) {
      const Token token = tokens[index];
      if (token.kind != TokenKind::String || !token.text.starts_with("\"-")) continue;
      const std::string option(token.text.substr(1, token.text.size() - 2));
      if (!fullMatch(option, **option_)) continue;
      draft.report(token.begin, {.check = "name-in-string",
                                 .message = cat('\'', option, "' ", advice_),
                                 .subject = option});
    }
  }

 private:
  std::vector<std::string> signs_;
  std::string advice_;
  Lazy<std::unique_ptr<const re2::RE2>> option_;
};

}  // namespace

std::unique_ptr<Pass> makeOptionStringsPass(const PassSetup& setup) {
  return std::make_unique<OptionStringsPass>(setup.settings);
}

}  // namespace hipify
