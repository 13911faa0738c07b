#include <set>

#include "check/context.h"

namespace hipify {

void checkDeprecatedName(CheckContext& context) {
  const Knowledge& knowledge = context.knowledge;
  const std::string& release = knowledge.dictionary().choice().release;
  std::set<const Row*> seen;
  for (const NameMention& use : context.names()) {
    const RowFacts& facts = *use.entry.row->facts;
    const bool isDeprecated =
        !facts.deprecated.empty() && (release.empty() || !releaseBefore(release, facts.deprecated));
    if (use.entry.to.empty() || context.isEmulated(use.token) ||
        (!isDeprecated && facts.removed.empty()) || !seen.insert(use.entry.row).second)
      continue;
    const std::string fate = facts.removed.empty() ? cat("has deprecated since ", facts.deprecated)
                                                   : cat("removes in ", facts.removed);
    context.report(use.token, "deprecated-name", use.name,
                   cat('\'', use.name, "' becomes '", use.entry.to, "', which ",
                       context.platform.title(), ' ', fate));
  }
}

}  // namespace hipify
