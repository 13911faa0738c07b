#include <algorithm>

#include "check/context.h"
#include "support/search/regex.h"

namespace hipify {

void checkDeviceCall(CheckContext& context) {
  const std::vector<NameMention>& names = context.names();
  for (const auto& [function, body, alsoOnHost] : context.source.deviceFunctions()) {
    // Such a function may call the runtime in a branch for the host.
    if (alsoOnHost) continue;
    for (auto use = std::ranges::lower_bound(names, function.first, {}, &NameMention::token);
         use != names.end() && use->token < function.last; ++use) {
      if (!use->translated || !isCall(context.tokens, use->token) || use->name.ends_with("_t") ||
          !fullMatch(use->name, context.knowledge.pattern("host-function")))
        continue;
      context.report(use->token, "device-call", use->name,
                     cat('\'', use->name, "' is called from device code, which ",
                         context.platform.title(), " does not allow; call it from the host"));
    }
  }
}

}  // namespace hipify
