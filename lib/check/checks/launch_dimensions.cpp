#include "check/context.h"

namespace hipify {

void checkLaunchDimensions(CheckContext& context) {
  const std::string& advice = context.knowledge["advice"]["launch-dimensions"].text();
  if (advice.empty() || context.mentions("index-vectors").empty()) return;
  const Tokens& tokens = context.tokens;
  for (const Launch& launch : context.source.launches()) {
    for (const TokenRange& setting : launch.settings) {
      const Declaration* declaration =
          setting.size() == 1 ? context.declarationOf(setting.first) : nullptr;
      if (declaration == nullptr) continue;
      const std::string_view type = tokens[declaration->type].text;
      if (!context.knowledge.isIn("index-vectors", type)) continue;
      const Token use = tokens[setting.first];
      const std::string converted =
          cat("dim3(", use.text, ".x, ", use.text, ".y, ", use.text, ".z)");
      context.draft.report(
          use.begin, {.check = "launch-dimensions",
                      .message = cat('\'', use.text, "' is a ", type, ": ", advice),
                      .subject = std::string(use.text),
                      .fix = Fix{"convert it to dim3",
                                 {context.draft.originalEdit({use.begin, use.end()}, converted)}}});
    }
  }
}

}  // namespace hipify
