#pragma once

#include <optional>
#include <set>
#include <string>

#include "hipify/check.h"
#include "support/file_overlay.h"

namespace hipify {

/// Which files `--staged` and `--since` pick. Paths are absolute.
class Selection {
 public:
  /// `options` name one target.
  explicit Selection(const CheckOptions& options);

  /// Deleted files too. Nothing: all files are taken.
  const std::optional<std::set<std::string>>& changed() const { return changed_; }
  bool takes(const std::string& path) const { return !changed_ || changed_->contains(path); }
  /// False if the changes add the new path without deleting the old one.
  bool mayBeRenamed(const std::string& from, const std::string& to) const {
    return !added_.contains(to) || takes(from);
  }

  /// For `--staged`: shows the work tree as the index has it. Otherwise null.
  const FileOverlay* index() const { return index_ ? &*index_ : nullptr; }

 private:
  std::optional<std::set<std::string>> changed_;
  std::set<std::string> added_;
  std::optional<FileOverlay> index_;
};

}  // namespace hipify
