#include <utility>

#include "check/context.h"

namespace hipify {

// The `inline-ptx` pass reports the statements that stay, whether the profile runs it or
// parts/checks.TARGET.yaml does. This tells of those that it turned into C++.
void checkInlinePtx(CheckContext& context) {
  const std::string_view original = context.draft.original();
  if (!context.draft.isChanged() || !contains(original, "asm")) return;
  size_t lastBegin = npos;
  for (size_t i = 0; i < context.tokens.size(); ++i) {
    const size_t begin = context.draft.originalOffset(context.tokens[i].begin);
    if (std::exchange(lastBegin, begin) == begin) continue;
    const std::string_view rest = original.substr(begin);
    const bool wasAsm = rest.starts_with("asm") || rest.starts_with("__asm");
    if (wasAsm && !rest.starts_with(context.tokens[i].text))
      context.report(i, "inline-ptx", "asm", "translation writes this asm statement in C++", true);
  }
}

}  // namespace hipify
