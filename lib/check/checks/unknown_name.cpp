#include <re2/re2.h>

#include "check/warps.h"

namespace hipify {

void checkUnknownName(Source& source) {
  for (const size_t token : source.strangers()) {
    const std::string_view name = source.tokens[token].text;
    if (!isCall(source, token) || source.isInCondition(token) ||
        source.tokens[token - 1].isOneOf("##", ">", "*") ||
        !RE2::FullMatch(name, source.knowledge.pattern("api-name")) || source.isOwn(name))
      continue;
    source.report(token, "unknown-name", name,
                  cat('\'', name,
                      "' looks like a CUDA function, but no table has it and the "
                      "project does not declare it; give its counterpart with --mapping"));
  }
}

}  // namespace hipify
