#pragma once

#include <optional>
#include <string>
#include <vector>

#include "command.h"
#include "hipify/translate.h"

namespace hipify::cli {

/// Rewrites hipify-perl's single-dash flags as ours.
std::vector<std::string> withoutPerlFlags(std::vector<std::string> arguments);

/// The flags of hipify-perl for which we have no other.
class HipifyPerlFlags {
 public:
  void add(Command& command);
  /// Prints the version if that was asked for, and takes the excluded files from the paths.
  /// Returns the exit status if nothing is left to do.
  std::optional<int> apply(Options& options, bool quiet) const;
  void dropWhitelisted(std::vector<Finding>& findings) const;

 private:
  bool excludes(const std::string& file) const;

  std::vector<std::string> whitelist_;
  std::vector<std::string> excludedFolders_;
  std::vector<std::string> excludedFiles_;
  bool printsVersion_ = false;
};

}  // namespace hipify::cli
