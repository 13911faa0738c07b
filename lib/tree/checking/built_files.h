#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "check/knowledge.h"
#include "rewrite/project.h"

namespace hipify {

/// Which of a project's files the target's build compiles: what `-p` lists and what that includes,
/// or else all but the profile's `not-built`. Paths are absolute.
class BuiltFiles {
 public:
  BuiltFiles(const Project& project, const Knowledge& knowledge);

  bool has(const SourceFile& file) const;
  /// For each header, the built sources that include it, directly or not.
  std::map<std::string, std::vector<std::string>> includers() const;

 private:
  const Project& project_;
  const Knowledge& knowledge_;
  std::optional<std::set<std::string>> listed_;
};

}  // namespace hipify
