// Keeps hand-written bridges from a CUDA name to its counterpart, which renaming would turn into
// definitions of a name by itself: macros, typedefs, aliases and wrapper functions.

#include <algorithm>

#include "rewrite/pass.h"
#include "rewrite/table_names.h"

namespace hipify {
namespace {

/// Bridges are short. The bound keeps the search linear.
constexpr size_t kLongestBridge = 200;

/// The `#define`, `typedef`, alias, constant or function that declares the token; or nothing.
TokenRange declarationAt(const Source& source, size_t index) {
  const Tokens& tokens = source.tokens;
  if (const Directive* directive = tokens.directiveOf(index))
    return directive->defines() && index == directive->operand() ? TokenRange(*directive)
                                                                 : TokenRange();
  if (!tokens[index + 1].isOneOf("=", "(", ";") || source.declarations().at(index) == nullptr)
    return {};
  return statementAround(tokens, index, kLongestBridge);
}

class AliasesPass : public Pass {
 public:
  explicit AliasesPass(const PassSetup& setup)
      : dictionary_(setup.dictionary), prefixes_(setup.settings["target-prefixes"].texts()) {
    setup.settings.allowKeys({"target-prefixes"});
  }

  void run(Draft& draft) const override {
    if (!containsAny(draft.text(), prefixes_)) return;
    const Tokens& tokens = draft.tokens();
    for (const size_t index : tokens.passing(dictionary_.filter())) {
      const NameUse use = findNameAt(tokens, index, dictionary_);
      if (!use || use.entry.to == tokens[index].text) continue;
      const TokenRange declaration = declarationAt(draft.source(), index);
      if (!leadsToTarget(tokens, declaration, use.entry.to)) continue;
      // The rest of it, such as a wrapper's CUDA parameter types, is translated as usual.
      draft.keep({tokens[index].begin, tokens[index].end()});
      if (use.entry.to.empty()) draft.markSupplied(tokens[index].text);
      keepGuard(draft, tokens, index);
    }
  }

 private:
  bool leadsToTarget(const Tokens& tokens, TokenRange declaration,
                     std::string_view counterpart) const {
    for (size_t index = declaration.first; index < declaration.last; ++index) {
      const std::string_view word = tokens[index].text;
      const auto begins = [&](const std::string& prefix) { return word.starts_with(prefix); };
      if (word == counterpart ||
          (tokens[index].inDirective && std::ranges::any_of(prefixes_, begins)))
        return true;
    }
    return false;
  }

  /// `#ifndef cudaX` or `#undef cudaX` just above `#define cudaX hipX` belongs to the bridge.
  static void keepGuard(Draft& draft, const Tokens& tokens, size_t name) {
    if (tokens[name].inDirective && tokens[name - 3].inDirective &&
        tokens[name - 3].is(tokens[name].text) && tokens[name - 4].isOneOf("ifndef", "undef")) {
      draft.keep({tokens[name - 3].begin, tokens[name - 3].end()});
    }
  }

  const Dictionary& dictionary_;
  std::vector<std::string> prefixes_;
};

}  // namespace

std::unique_ptr<Pass> makeAliasesPass(const PassSetup& setup) {
  return std::make_unique<AliasesPass>(setup);
}

}  // namespace hipify
