#include "check/warps.h"

namespace hipify {

void checkNarrowBallot(Source& source) {
  if (!hasWideWarps(source)) return;
  for (const size_t token : source.mentions("ballots")) {
    if (!isNarrowedBallot(source, token)) continue;
    const std::string_view name = source.originalWord(token);
    reportWidth(source, token, "narrow-ballot", name,
                cat("the result of '", name, "' is cut to 32 bits"),
                source.knowledge["advice"]["narrow-ballot"].text(), source.isEmulated(token));
  }
}

}  // namespace hipify
