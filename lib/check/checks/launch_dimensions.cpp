#include "check/source.h"
#include "rewrite/launch.h"

namespace hipify {

void checkLaunchDimensions(Source& source) {
  const std::string& advice = source.knowledge["advice"]["launch-dimensions"].text();
  if (advice.empty() || source.mentions("index-vectors").empty()) return;
  const Tokens& tokens = source.tokens;
  for (const Launch& launch : findLaunches(tokens)) {
    for (const TokenRange& setting : launch.settings) {
      const auto declaration =
          setting.size() == 1 ? source.declarationOf(setting.first) : std::nullopt;
      if (!declaration || !source.knowledge.isIn("index-vectors", tokens[*declaration - 1].text))
        continue;
      const std::string_view name = tokens[setting.first].text;
      source.report(setting.first, "launch-dimensions", name,
                    cat('\'', name, "' is a ", tokens[*declaration - 1].text, ": ", advice));
    }
  }
}

}  // namespace hipify
