#pragma once

#include <map>
#include <set>
#include <string>

#include "findings/registry.h"
#include "hipify/check.h"
#include "tree/checking/selection.h"

namespace hipify {

/// What several targets share is counted once. Paths are absolute.
struct TargetResult {
  std::string root;
  std::set<std::string> files;
  std::set<std::string> cudaFiles;
  std::vector<Finding> findings;
  std::vector<LibraryUse> libraries;
  size_t suppressed = 0;
  bool cancelled = false;
  std::vector<std::string> unusedOptions;
  std::set<std::string> skipped;
  std::set<std::string> toCompile;                            ///< For `CheckOptions::compile`.
  std::map<std::string, std::vector<std::string>> includers;  ///< Of every header, if asked for.
  FindingLevels levels;
};

/// Translates in memory for the one target that `options` name, and checks the result.
TargetResult checkTarget(const CheckOptions& options, const Selection& selection,
                         const Observer& observer);

}  // namespace hipify
