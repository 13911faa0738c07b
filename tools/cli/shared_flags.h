#pragma once

#include <string>
#include <vector>

#include "command.h"
#include "hipify/options.h"

namespace hipify::cli {

/// The flags that say what is translated and how, which most commands share.
class SharedFlags {
 public:
  void addTables(Command& command);
  /// Paths, the tables' flags and the rest.
  void addAll(Command& command);
  Options options() const;

  bool quiet = false;
  bool verbose = false;

 private:
  Options options_;
  std::string launch_;
  std::vector<std::string> architectures_;
  std::vector<std::string> settings_;
};

}  // namespace hipify::cli
