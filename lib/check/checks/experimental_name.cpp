#include <set>

#include "check/source.h"

namespace hipify {

void checkExperimentalName(Source& source) {
  std::set<const Row*> seen;
  for (const NameMention& use : source.names()) {
    if (use.entry.to.empty() || !use.entry.row->facts->experimental ||
        !seen.insert(use.entry.row).second)
      continue;
    source.report(use.token, "experimental-name", use.name,
                  cat('\'', use.name, "' becomes '", use.entry.to,
                      "', which is experimental and may change"));
  }
}

}  // namespace hipify
