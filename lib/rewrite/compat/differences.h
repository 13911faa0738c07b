#pragma once

#include <map>
#include <string>
#include <vector>

#include "rewrite/draft.h"
#include "support/data/node.h"

namespace hipify {

/// What the target has under CUDA's name with another meaning, and no support header can mend.
class Differences {
 public:
  /// From the settings of the compat pass.
  explicit Differences(const Node& settings);

  /// `files` are the support headers that the draft gets.
  void report(Draft& draft, const std::vector<std::string>& files, bool hasWarpFunctions) const;

 private:
  struct Difference {
    std::string check;
    std::string message;
    std::string unlessHeader;
    bool membersOnly = false;
    size_t templateArguments = 0;  ///< The name counts only with at least so many.
    bool besideWarpFunctionsOnly = false;
    std::string withHeader;
    std::vector<std::string> onlyWith;
    size_t belowCapability = 0;
    /// The name counts only in an `#if` that takes other code at this capability.
    size_t differsAt = 0;
  };

  static bool applies(Draft& draft, const Difference& difference, size_t token);

  void add(const std::vector<std::string>& names, const Difference& difference);

  std::multimap<std::string, Difference, std::less<>> byName_;
  WordFilter filter_;
};

}  // namespace hipify
