#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "command.h"
#include "hipify/options.h"

namespace hipify::cli {

/// The flags that say what is translated and how, which most commands share.
class SharedFlags {
 public:
  void addTables(Command& command);
  /// Paths, the tables' flags and the rest, apart from the section `Output`.
  void addAll(Command& command);
  /// The flags of the settings in that section of `knownSettings`.
  void addSection(Command& command, std::string_view section);
  Options options() const;

  /// If `condition` holds, and unless quiet, warns that `flag` has no effect `when`.
  void warnUnusedIf(bool condition, const std::string& flag, const std::string& when) const;

  bool quiet = false;
  bool verbose = false;

 private:
  Options options_;
  std::map<std::string_view, std::optional<bool>> switches_;
  std::vector<std::string> assignments_;
};

}  // namespace hipify::cli
