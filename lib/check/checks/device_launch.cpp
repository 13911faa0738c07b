#include "check/context.h"

namespace hipify {

void checkDeviceLaunch(CheckContext& context) {
  const Tokens& tokens = context.tokens;
  const std::string_view macro = context.knowledge["launch-macro"].text();
  const std::string_view text = context.draft.text();
  if (!contains(text, "<<") && (macro.empty() || !contains(text, macro))) return;
  for (const DeviceFunction& function : context.source.deviceFunctions()) {
    for (size_t i = function.tokens.first; i < function.tokens.last; ++i) {
      const bool opensChevrons =
          (tokens[i].is("<<<") || (tokens[i].is("<<") && tokens[i + 1].is("<"))) &&
          !tokens[i - 1].is("operator");
      if ((!opensChevrons && !tokens[i].is(macro)) || !context.isLive(i)) continue;
      context.report(i, "device-launch", "<<<",
                     cat("a kernel is launched from device code, which ", context.platform.title(),
                         " cannot do; launch it from the host"));
    }
  }
}

}  // namespace hipify
