#pragma once

#include <array>
#include <deque>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "support/text_store.h"

namespace hipify {

/// Paths in little memory: those that are added close together share their folder or their name.
class PathList {
 public:
  void add(std::string_view path);
  void eraseIf(const std::function<bool(const std::string&)>& isUnwanted);

  size_t size() const { return paths_.size(); }
  bool empty() const { return paths_.empty(); }
  std::string operator[](size_t index) const;
  std::string_view fileName(size_t index) const { return paths_[index].name; }
  /// For short lists.
  std::vector<std::string> all() const;

 private:
  struct Path {
    const char* folder;  // With its slash.
    const char* name;
  };
  static std::string spell(const Path& path);

  TextStore texts_;
  std::deque<Path> paths_;
  std::array<std::string_view, 6> recentFolders_ = {"", "", "", "", "", ""};
  size_t foldersKept_ = 0;
};

}  // namespace hipify
