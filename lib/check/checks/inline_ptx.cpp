#include <utility>

#include "check/source.h"

namespace hipify {

// The `inline-ptx` pass reports the statements that stay, whether the profile runs it or
// parts/checks.TARGET.yaml does. This tells of those that it turned into C++.
void checkInlinePtx(Source& source) {
  const std::string_view original = source.draft.original();
  if (!source.draft.isChanged() || !contains(original, "asm")) return;
  size_t lastBegin = npos;
  for (size_t i = 0; i < source.tokens.size(); ++i) {
    const size_t begin = source.draft.originalOffset(source.tokens[i].begin);
    if (std::exchange(lastBegin, begin) == begin) continue;
    const std::string_view rest = original.substr(begin);
    const bool wasAsm = rest.starts_with("asm") || rest.starts_with("__asm");
    if (wasAsm && !rest.starts_with(source.tokens[i].text))
      source.report(i, "inline-ptx", "asm", "translation writes this asm statement in C++", true);
  }
}

}  // namespace hipify
