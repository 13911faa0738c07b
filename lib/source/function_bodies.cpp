#include "source/function_bodies.h"

namespace hipify {

size_t endOfStatement(const Tokens& tokens, size_t first, size_t limit) {
  size_t open = 0;  // The `if`s that an `else` may still follow.
  for (size_t index = first; index < limit; ++index) {
    const Token token = tokens[index];
    if (token.inDirective) continue;
    open += size_t(token.is("if"));
    if (token.hasPartner() && token.partner > index) index = token.partner;
    if (!tokens[index].isOneOf(";", "}")) continue;
    if (open == 0 || !tokens[index + 1].is("else")) return index + 1;
    --open;
  }
  return limit;
}

std::vector<std::string> functionNamesIn(const Source& source, TokenRange head) {
  std::vector<std::string> names;
  for (size_t index = head.first; index < head.last; ++index) {
    const Declaration* name = source.declarations().at(index);
    if (name != nullptr && name->kind == DeclarationKind::Function)
      names.emplace_back(source.tokens[index].text);
  }
  return names;
}

}  // namespace hipify
