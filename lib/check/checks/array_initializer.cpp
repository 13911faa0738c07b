#include "check/context.h"
#include "source/variable_types.h"

namespace hipify {

void checkArrayInitializer(CheckContext& context) {
  const Tokens& tokens = context.tokens;
  const std::string& path = context.draft.file().path;
  // GCC, which nvcc gives the host's code to, accepts these.
  if (!context.draft.isChanged() || context.platform.isHostSource(path)) return;
  for (const size_t i : tokens.find("[")) {
    if (!tokens[i + 2].is("]") || !tokens[i + 3].is("=") || !tokens[i + 4].is("{") ||
        !followsType(tokens, i - 1))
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
