#pragma once

#include "mapping/dictionary.h"
#include "support/data/node.h"

namespace hipify {

/// Whether the chosen release lies within the entry's `from` and `before`, which are optional.
inline bool holdsForRelease(const Node& entry, const Dictionary& dictionary) {
  const std::string& release = dictionary.choice().release;
  for (const char* key : {"from", "before"}) {
    if (entry.has(key) && !isRelease(entry[key].text()))
      entry[key].fail("this is not a release such as 6.4");
  }
  if (release.empty()) return !entry.has("before");
  return !releaseBefore(release, entry["from"].text()) &&
         (!entry.has("before") || releaseBefore(release, entry["before"].text()));
}

}  // namespace hipify
