// Every kind of finding, whoever reports it. `knownChecks` lists them.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "hipify/check.h"
#include "support/data/node.h"

namespace hipify {

const CheckInfo* findCheck(std::string_view name);
std::vector<std::string> checkNames();

/// The levels that a profile's `checks` sets.
class FindingLevels {
 public:
  FindingLevels() = default;
  /// Fails at a name that is no finding's, or a level that is none.
  explicit FindingLevels(const Node& levels);

  /// Gives the findings the levels that the user chose, else the registry's, and drops those that
  /// are off. One that says why a file has no output is always an error, and stays.
  void apply(std::vector<Finding>& findings) const;

 private:
  std::map<std::string, std::optional<Level>, std::less<>> levels_;
};

}  // namespace hipify
