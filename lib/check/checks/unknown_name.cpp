
#include "check/context.h"
#include "support/search/regex.h"

namespace hipify {

void checkUnknownName(CheckContext& context) {
  for (const size_t token : context.unknownNames()) {
    const std::string_view name = context.tokens[token].text;
    if (!isCall(context.tokens, token) || context.isInCondition(token) ||
        context.tokens[token - 1].isOneOf("##", ">", "*") ||
        !fullMatch(name, context.knowledge.pattern("api-name")) || context.draft.isDeclared(name))
      continue;
    context.report(token, "unknown-name", name,
                   cat('\'', name,
                       "' looks like a CUDA function, but no table has it and the "
                       "project does not declare it; give its counterpart with --mapping"));
  }
}

}  // namespace hipify
