#include "check/source.h"

namespace hipify {

void checkDeviceLaunch(Source& source) {
  const Tokens& tokens = source.tokens;
  const std::string_view macro = source.knowledge["launch-macro"].text();
  const std::string_view text = source.draft.text();
  if (!contains(text, "<<") && (macro.empty() || !contains(text, macro))) return;
  for (const TokenRange& function : source.deviceFunctions()) {
    for (size_t i = function.first; i < function.last; ++i) {
      const bool opensChevrons =
          (tokens[i].is("<<<") || (tokens[i].is("<<") && tokens[i + 1].is("<"))) &&
          !tokens[i - 1].is("operator");
      if ((!opensChevrons && !tokens[i].is(macro)) || !source.isLive(i)) continue;
      source.report(i, "device-launch", "<<<",
                    cat("a kernel is launched from device code, which ",
                        source.knowledge.targetTitle(), " cannot do; launch it from the host"));
    }
  }
}

}  // namespace hipify
