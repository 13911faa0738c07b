#include "check/context.h"

namespace hipify {
namespace {

/// Whether the declaration is of a variable or a function's parameter, and not of a constant, a
/// macro or a template's parameter.
bool declaresVariable(const Tokens& tokens, const Declaration& declaration) {
  constexpr size_t kLongestType = 100;
  if (declaration.kind != DeclarationKind::Variable &&
      declaration.kind != DeclarationKind::Parameter)
    return false;
  for (size_t back = 1; back <= declaration.name && back < kLongestType; ++back) {
    const Token token = tokens[declaration.name - back];
    if (token.inDirective || token.isOneOf("const", "constexpr", "template", "<")) return false;
    if (token.isOneOf("(", "{", "}", ";")) return true;
  }
  return false;
}

}  // namespace

void checkArrayInitializer(CheckContext& context) {
  const Tokens& tokens = context.tokens;
  const std::string& path = context.draft.file().path;
  // GCC, which nvcc gives the host's code to, accepts these.
  if (!context.draft.isChanged() || context.platform.isHostSource(path)) return;
  for (const size_t i : tokens.find("[")) {
    if (!tokens[i + 2].is("]") || !tokens[i + 3].is("=") || !tokens[i + 4].is("{") ||
        tokens[i + 5].is("}") || !followsType(tokens, i - 1))
      continue;
    const Declaration* length = context.declarationOf(i + 1);
    if (length == nullptr || !declaresVariable(tokens, *length)) continue;
    context.report(i - 1, "array-initializer", tokens[i - 1].text,
                   cat("the length of '", tokens[i - 1].text,
                       "' is not a constant, so Clang allows "
                       "it no initializer; use std::vector, or memset"));
  }
}

}  // namespace hipify
