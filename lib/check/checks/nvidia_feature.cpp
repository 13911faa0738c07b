#include "check/context.h"

namespace hipify {

void checkNvidiaFeature(CheckContext& context) {
  const Tokens& tokens = context.tokens;
  for (const auto& [group, advice] : context.knowledge["features"].entries()) {
    for (const size_t token : context.mentions(group)) {
      const std::string_view name = context.originalWord(token);
      if (!tokens[token].is(name) || tokens[token - 1].isOneOf(".", "->") ||
          context.draft.isKept(tokens[token].begin) || context.draft.isDeclared(name))
        continue;
      context.report(token, "nvidia-feature", name, cat('\'', name, "' ", advice.text()));
    }
  }
}

}  // namespace hipify
