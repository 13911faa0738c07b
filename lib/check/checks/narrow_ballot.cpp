#include "check/warps.h"

namespace hipify {

void checkNarrowBallot(CheckContext& context) {
  if (!hasWideWarps(context)) return;
  for (const size_t token : context.mentions("ballots")) {
    if (!isNarrowedBallot(context, token)) continue;
    const std::string_view name = context.originalWord(token);
    reportWidth(context, token, "narrow-ballot", name,
                cat("the result of '", name, "' is cut to 32 bits"),
                context.knowledge["advice"]["narrow-ballot"].text(), context.isEmulated(token));
  }
}

}  // namespace hipify
