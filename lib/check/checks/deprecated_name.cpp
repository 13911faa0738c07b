#include <set>

#include "check/source.h"

namespace hipify {

void checkDeprecatedName(Source& source) {
  const Knowledge& knowledge = source.knowledge;
  const std::string& release = knowledge.dictionary().choice().release;
  std::set<const Row*> seen;
  for (const NameMention& use : source.names()) {
    const RowFacts& facts = *use.entry.row->facts;
    const bool isDeprecated =
        !facts.deprecated.empty() && (release.empty() || !releaseBefore(release, facts.deprecated));
    if (use.entry.to.empty() || (!isDeprecated && facts.removed.empty()) ||
        !seen.insert(use.entry.row).second)
      continue;
    const std::string fate = facts.removed.empty() ? cat("has deprecated since ", facts.deprecated)
                                                   : cat("removes in ", facts.removed);
    source.report(use.token, "deprecated-name", use.name,
                  cat('\'', use.name, "' becomes '", use.entry.to, "', which ",
                      knowledge.targetTitle(), ' ', fate));
  }
}

}  // namespace hipify
