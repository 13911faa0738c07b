// How another tool's rules, read from a checkout, reach the settings. lib/adapters has the readers.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "support/data/node.h"

namespace hipify {

class MemoFile;

/// The profile's settings and the options, with no `$name` resolved. It notes which are asked for,
/// so that an option that nothing reads can be reported.
class WatchedSettings {
 public:
  WatchedSettings(const Node& values, std::set<std::string>& used) : values_(values), used_(used) {}

  const Node& operator[](std::string_view key) const {
    used_.emplace(key);
    return values_[key];
  }

 private:
  const Node& values_;
  std::set<std::string>& used_;
};

struct ReaderInput {
  WatchedSettings settings;
  const std::string& root;      ///< The tree to translate; absolute.
  const std::string& checkout;  ///< Where its tools are: the root, unless --project-directory.
  const std::string& release;   ///< Of the target: chosen or installed. Empty if neither.
  const std::shared_ptr<MemoFile>& packedTables;  ///< For those that are slow to read.
};

/// Returns a map of settings that lie over all others, or null.
using SettingsReader = Node (*)(const ReaderInput&);

}  // namespace hipify
