#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hipify/options.h"
#include "hipify/result.h"

#pragma GCC visibility push(default)
namespace hipify {

/// A row of a table. Releases are empty where unknown.
struct Mapping {
  std::string from;
  std::string to;   ///< Empty: no counterpart.
  std::string roc;  ///< What `--roc` selects instead.
  std::string target;
  std::string library;
  std::string table;
  std::string added;
  std::string deprecated;
  std::string removed;
  std::string note;
  bool header = false;
  bool experimental = false;
  bool selected = false;  ///< Translation with these options uses this row.
};

/// The targets that have a built-in `generic` profile.
std::vector<std::string> knownTargets();

/// The built-in profiles for any target.
std::vector<std::string> knownProfiles();

/// Every row of the tables that `options` select.
Result<std::vector<Mapping>> listMappings(const Options& options);

/// The rows for a CUDA name or header.
Result<std::vector<Mapping>> lookup(std::string_view name, const Options& options);

/// Checks a table file, and returns the number of its rows.
Result<size_t> validateMappings(const std::string& path);

/// Converts PyTorch's Python table, or a JSON map of hipify_torch or musify, to a YAML table.
Result<std::string> importMappings(const std::string& path, const std::string& target);

}  // namespace hipify
#pragma GCC visibility pop
