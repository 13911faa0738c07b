#include "check/context.h"

namespace hipify {

void checkLaunchBounds(CheckContext& context) {
  const std::string& advice = context.knowledge["advice"]["launch-bounds"].text();
  if (advice.empty()) return;
  for (const size_t token : context.mentions("launch-bounds")) {
    const auto arguments = callArguments(context.tokens, token + 1);
    if (!arguments || arguments->size() < 2 || context.tokens[token - 1].is("define")) continue;
    // A minimum of one means the same in any unit.
    if (arguments->size() == 2 && context.tokens.textOf(arguments->back()) == "1") continue;
    const std::string_view name = context.originalWord(token);
    context.report(token, "launch-bounds", name,
                   cat("the second argument of '", name, "' ", advice));
  }
}

}  // namespace hipify
