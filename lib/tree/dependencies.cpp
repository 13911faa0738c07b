#include "tree/dependencies.h"

#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

// A record holds a lookup as one of these letters, then the name. See docs/state.md.
constexpr std::string_view kKinds = "aqAQ";

/// It covers where the header was looked for in vain, since the lookup is made again.
uint64_t hashOfAnswer(const Includes::Lookup& lookup, const std::string& includer,
                      const Project& project) {
  const IncludeResolver::Found found =
      project.includes.resolve(includer, lookup.name, lookup.quoted);
  if (!found) return 0;
  const bool isPlanned = project.files.hasOnItsOwn(found.source, project.outputOf(found.source));
  const uint64_t place = hashOf(cat(int(found.route), int(isPlanned), int(project.followsGuesses),
                                    relativePath(found.source, project.root)));
  return lookup.isRead ? mixHash(place, project.headers->closureHash(found.source)) : place;
}

}  // namespace

std::string sourceOf(const Record& record, const Project& project) {
  return normalPath(joinPath(project.outputRoot, record.source));
}

void openHeaders(Project& project, HeaderCache::Reader readOriginal) {
  project.headers = std::make_unique<HeaderCache>(project.includes, std::move(readOriginal));
}

void recordDependencies(const Requirements& requirements, const Project& project, Record& record) {
  if (requirements.lookups.empty()) return;
  const std::string includer = sourceOf(record, project);
  for (const Includes::Lookup& lookup : requirements.lookups) {
    // The deeper lookup of a name covers the other.
    if (!lookup.isRead && requirements.lookups.contains({lookup.name, lookup.quoted, true}))
      continue;
    record.headers.push_back(kKinds[size_t(lookup.quoted) + (2 * size_t(lookup.isRead))] +
                             lookup.name);
    record.headersHash = mixHash(record.headersHash, hashOfAnswer(lookup, includer, project));
  }
}

bool dependenciesAreUnchanged(const Record& record, const Project& project) {
  if (record.headers.empty()) return true;
  const std::string includer = sourceOf(record, project);
  uint64_t hash = 0;
  for (const std::string& entry : record.headers) {
    const size_t kind = kKinds.find(entry[0]);
    if (kind == npos) return false;
    hash =
        mixHash(hash, hashOfAnswer({entry.substr(1), kind % 2 == 1, kind >= 2}, includer, project));
  }
  return hash == record.headersHash;
}

}  // namespace hipify
