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
        tokens[i + 5].is("}") || !followsType(tokens, i - 1))
      continue;
    const Declaration* length = context.declarationOf(i + 1);
    if (length == nullptr || !declaresVariable(tokens, *length)) continue;
    std::optional<Fix> fix;
    if (tokens[i + 5].is("0") && tokens[i + 6].is("}"))
      fix = {"leave the braces empty",
             {context.draft.originalEdit({tokens[i + 5].begin, tokens[i + 5].end()}, "")}};
    context.draft.report(tokens[i - 1].begin,
                         {.check = "array-initializer",
                          .message = cat("the length of '", tokens[i - 1].text,
                                         "' is not a constant, so Clang allows it no values in "
                                         "braces; use empty ones, or std::vector"),
                          .subject = std::string(tokens[i - 1].text),
                          .fix = std::move(fix)});
  }
}

}  // namespace hipify
