#include <algorithm>

#include <re2/re2.h>

#include "check/warps.h"

namespace hipify {
namespace {

/// Such a function may call the runtime in a branch for the host.
bool alsoRunsOnHost(const Source& source, const TokenRange& function) {
  const std::vector<size_t>& marks = source.mentions("host-marks");
  constexpr size_t kWordsBefore = 3;
  const auto mark =
      std::ranges::lower_bound(marks, function.first - std::min(function.first, kWordsBefore));
  return mark != marks.end() && *mark < function.last;
}

}  // namespace

void checkDeviceCall(Source& source) {
  const std::vector<NameMention>& names = source.names();
  for (const TokenRange& function : source.deviceFunctions()) {
    if (alsoRunsOnHost(source, function)) continue;
    for (auto use = std::ranges::lower_bound(names, function.first, {}, &NameMention::token);
         use != names.end() && use->token < function.last; ++use) {
      if (!use->translated || !isCall(source, use->token) || use->name.ends_with("_t") ||
          !RE2::FullMatch(use->name, source.knowledge.pattern("host-function")))
        continue;
      source.report(use->token, "device-call", use->name,
                    cat('\'', use->name, "' is called from device code, which ",
                        source.knowledge.targetTitle(), " does not allow; call it from the host"));
    }
  }
}

}  // namespace hipify
