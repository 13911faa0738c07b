#include <set>

#include "hipify/mappings.h"
#include "profile/documents.h"

namespace hipify {

std::vector<std::string> knownProfiles() {
  std::set<std::string> names;
  for (const std::string& target : knownTargets()) {
    for (std::string& name : builtInProfileNames(target)) names.insert(std::move(name));
  }
  return {names.begin(), names.end()};
}

}  // namespace hipify
