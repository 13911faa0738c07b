#include "tree/dependencies.h"

#include "rewrite/project.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {

void openHeaders(Project& project, const IncludeResolver& includes,
                 std::function<std::string(const std::string& source)> readOriginal) {
  project.headers = std::make_unique<HeaderCache>(includes, std::move(readOriginal));
}

void recordDependencies(const Requirements& requirements, const Project& project, Record& record) {
  for (const Header* header : requirements.headers) {
    record.headers.push_back(relativePath(header->source(), project.outputRoot));
    record.headersHash = mixHash(record.headersHash, header->hash());
  }
}

bool dependenciesAreUnchanged(const Record& record, const Project& project) {
  uint64_t hash = 0;
  for (const std::string& header : record.headers) {
    const std::string source = normalPath(joinPath(project.outputRoot, header));
    hash = mixHash(hash, project.headers->get(source).hash());
  }
  return hash == record.headersHash;
}

}  // namespace hipify
