#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "rewrite/draft.h"

namespace hipify {

/// The names that a file and the headers it includes declare, as far as tokens show: macros,
/// functions, variables, types and enumerators. Worked out on first use.
class OwnNames {
 public:
  explicit OwnNames(Draft& draft) : draft_(draft) {}
  bool has(std::string_view name);

 private:
  using Names = std::set<std::string, std::less<>>;
  Draft& draft_;
  std::optional<Names> ofFile_;
  std::map<std::string, bool> inHeaders_;
};

}  // namespace hipify
