#include "check/context.h"

namespace hipify {

// The `inline-ptx` pass reports the statements that stay, whether the profile runs it or
// parts/checks.TARGET.yaml does. This tells of those that it turned into C++.
void checkInlinePtx(CheckContext& context) {
  const std::string_view original = context.draft.original();
  if (!context.draft.isChanged() || !contains(original, "asm")) return;
  const Tokens& tokens = context.tokens;
  const auto wasAsm = [&](size_t offset) {
    const auto isAsm = [](std::string_view text) {
      return text.starts_with("asm") || text.starts_with("__asm");
    };
    return isAsm(original.substr(context.draft.originalOffset(offset))) &&
           !isAsm(context.draft.text().substr(offset));
  };
  const auto report = [&](size_t offset) {
    context.draft.report(offset, {.check = "inline-ptx",
                                  .message = "translation writes this asm statement in C++",
                                  .subject = "asm",
                                  .handled = true});
  };
  // The new code may start with a comment. Repeats at one place are dropped later.
  for (const ByteRange comment : tokens.comments()) {
    if (wasAsm(comment.begin)) report(comment.begin);
  }
  for (size_t index = 0; index < tokens.size(); ++index) {
    if (wasAsm(tokens[index].begin)) report(tokens[index].begin);
  }
}

}  // namespace hipify
