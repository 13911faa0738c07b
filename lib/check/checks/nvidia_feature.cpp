#include "check/source.h"

namespace hipify {

void checkNvidiaFeature(Source& source) {
  const Tokens& tokens = source.tokens;
  for (const auto& [group, advice] : source.knowledge["features"].entries()) {
    for (const size_t token : source.mentions(group)) {
      const std::string_view name = source.originalWord(token);
      if (!tokens[token].is(name) || tokens[token - 1].isOneOf(".", "->") || source.isOwn(name))
        continue;
      source.report(token, "nvidia-feature", name, cat('\'', name, "' ", advice.text()));
    }
  }
}

}  // namespace hipify
