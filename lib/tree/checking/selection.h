#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "check/knowledge.h"
#include "hipify/check.h"

namespace hipify {

/// Which files `--staged` and `--since` pick, and what is in them. Paths are absolute.
class Selection {
 public:
  Selection(const CheckOptions& options, const Knowledge& knowledge);

  /// Nothing: all of them.
  const std::optional<std::set<std::string>>& changed() const { return changed_; }
  bool takes(const std::string& path) const { return !changed_ || changed_->contains(path); }

  bool exists(const std::string& path) const;
  std::string read(const std::string& path) const;

 private:
  std::optional<std::set<std::string>> changed_;
  std::map<std::string, std::string> fromIndex_;  // Where the work tree differs.
};

}  // namespace hipify
