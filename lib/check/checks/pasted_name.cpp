
#include "check/context.h"
#include "support/search/regex.h"

namespace hipify {

void checkPastedName(CheckContext& context) {
  const Tokens& tokens = context.tokens;
  for (const size_t paste : context.pastes()) {
    const Token& head = tokens[paste - 1];
    if (tokens[paste - 2].isOneOf("##", "::", ".", "->") ||
        !fullMatch(head.text, context.knowledge.pattern("api-prefix")))
      continue;
    // A parameter that merely looks like a prefix is replaced before the paste.
    const TokenRange parameters = macroParameters(tokens, *tokens.directiveOf(paste));
    bool isParameter = false;
    for (size_t i = parameters.first; i < parameters.last; ++i)
      isParameter |= tokens[i].is(head.text);
    if (isParameter) continue;
    context.report(paste - 1, "pasted-name", head.text,
                   cat("a name that begins with '", head.text,
                       "' is built with ##, so it is not "
                       "translated; pass the whole name to the macro"));
  }
}

}  // namespace hipify
