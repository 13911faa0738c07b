#include <set>

#include "check/context.h"

namespace hipify {

void checkExperimentalName(CheckContext& context) {
  std::set<const Row*> seen;
  for (const NameMention& use : context.names()) {
    if (use.entry.to.empty() || !use.entry.row->facts->experimental ||
        !seen.insert(use.entry.row).second)
      continue;
    context.report(use.token, "experimental-name", use.name,
                   cat('\'', use.name, "' becomes '", use.entry.to,
                       "', which is experimental and may change"));
  }
}

}  // namespace hipify
