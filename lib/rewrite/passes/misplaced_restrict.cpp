// nvcc accepts `const Item __restrict__ *p`, where the word qualifies no pointer, and Clang does
// not. The word is only a promise to the optimiser, so it can go.

#include "rewrite/pass.h"

namespace hipify {
namespace {

/// Whether it stands in the type that a later `*` points to.
bool qualifiesPointee(const Tokens& tokens, size_t word) {
  size_t before = word - 1, after = word + 1;
  while (tokens[before].isOneOf("const", "volatile")) --before;
  while (tokens[after].isIdentifier() || tokens[after].is("::")) ++after;
  const Directive* directive = tokens.directiveOf(word);
  return !tokens[before].isOneOf("*", "&", "&&", ")", "[") && tokens[after].is("*") &&
         (directive == nullptr || (word > directive->operand() && after < directive->last));
}

class MisplacedRestrictPass : public Pass {
 public:
  void run(Draft& draft) const override {
    if (!contains(draft.text(), "__restrict")) return;
    const Tokens& tokens = draft.tokens();
    static const WordFilter kWords = {"__restrict__", "__restrict"};
    for (const size_t index : tokens.passing(kWords)) {
      const Token word = tokens[index];
      if (!word.isOneOf("__restrict__", "__restrict") || !qualifiesPointee(tokens, index) ||
          draft.isKept(word.begin))
        continue;
      const bool hasSpace = draft.text().substr(word.end()).starts_with(' ');
      draft.replace({word.begin, word.end() + hasSpace}, "", "misplaced-restrict");
    }
  }
};

}  // namespace

std::unique_ptr<Pass> makeMisplacedRestrictPass(const PassSetup& setup) {
  setup.settings.allowKeys({});
  return std::make_unique<MisplacedRestrictPass>();
}

}  // namespace hipify
