#include <re2/re2.h>

#include "check/source.h"

namespace hipify {

void checkPastedName(Source& source) {
  const Tokens& tokens = source.tokens;
  for (const size_t paste : source.pastes()) {
    const Token& head = tokens[paste - 1];
    if (tokens[paste - 2].isOneOf("##", "::", ".", "->") ||
        !RE2::FullMatch(head.text, source.knowledge.pattern("api-prefix")))
      continue;
    // A parameter that merely looks like a prefix is replaced before the paste.
    const size_t open = tokens.directiveOf(paste)->first + 3;
    bool isParameter = false;
    if (tokens[open].is("(") && tokens[open].hasPartner() && tokens[open].partner < paste) {
      for (size_t i = open; i < tokens[open].partner; ++i) isParameter |= tokens[i].is(head.text);
    }
    if (isParameter) continue;
    source.report(paste - 1, "pasted-name", head.text,
                  cat("a name that begins with '", head.text,
                      "' is built with ##, so it is not "
                      "translated; pass the whole name to the macro"));
  }
}

}  // namespace hipify
