#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "check/knowledge.h"

namespace hipify {

struct FileReport {
  std::vector<Finding> findings;  ///< Their levels are not assigned yet.
  size_t suppressed = 0;
  /// For each library, how many uses are not translated, and how many are.
  std::map<std::string_view, std::array<size_t, 2>> uses;
};

/// Runs the checks on a draft that has been through its passes. The findings of the passes count
/// too. Left out are those in code that the target never compiles, and those suppressed.
FileReport checkDraft(Draft& draft, const Knowledge& knowledge);

}  // namespace hipify
