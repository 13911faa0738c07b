#include "check/source.h"
#include "rewrite/declarations.h"

namespace hipify {
namespace {

/// Whether the declaration is of a variable or a function's parameter, and not of a constant, a
/// macro or a template's parameter.
bool declaresVariable(const Tokens& tokens, size_t name) {
  if (tokens[name].inDirective) return false;
  for (size_t back = 1; back <= name && back < kDeclarationReach; ++back) {
    const Token& token = tokens[name - back];
    if (token.isOneOf("const", "constexpr", "template", "<")) return false;
    if (token.isOneOf("(", "{", "}", ";")) return true;
  }
  return false;
}

}  // namespace

void checkArrayInitializer(Source& source) {
  const Tokens& tokens = source.tokens;
  const std::string& path = source.draft.file().path;
  // GCC, which nvcc gives the host's code to, accepts these.
  if (!source.draft.isChanged() || source.knowledge.predefined("__clang__", path) == nullptr)
    return;
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (!tokens[i].is("[") || !tokens[i + 2].is("]") || !tokens[i + 3].is("=") ||
        !tokens[i + 4].is("{") || tokens[i + 5].is("}") || !isDeclared(tokens, i - 1))
      continue;
    const auto length = source.declarationOf(i + 1);
    if (!length || !declaresVariable(tokens, *length)) continue;
    source.report(i - 1, "array-initializer", tokens[i - 1].text,
                  cat("the length of '", tokens[i - 1].text,
                      "' is not a constant, so Clang allows "
                      "it no initializer; use std::vector, or memset"));
  }
}

}  // namespace hipify
