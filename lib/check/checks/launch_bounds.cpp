#include "check/source.h"
#include "rewrite/arguments.h"

namespace hipify {

void checkLaunchBounds(Source& source) {
  const std::string& advice = source.knowledge["advice"]["launch-bounds"].text();
  if (advice.empty()) return;
  for (const size_t token : source.mentions("launch-bounds")) {
    const auto arguments = callArguments(source.tokens, token + 1);
    if (!arguments || arguments->size() < 2 || source.tokens[token - 1].is("define")) continue;
    // A minimum of one means the same in any unit.
    if (arguments->size() == 2 && source.tokens.textOf(arguments->back()) == "1") continue;
    const std::string_view name = source.originalWord(token);
    source.report(token, "launch-bounds", name,
                  cat("the second argument of '", name, "' ", advice));
  }
}

}  // namespace hipify
