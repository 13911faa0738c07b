#pragma once

#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "support/path_list.h"

namespace hipify {

/// Guesses which of a project's files an `#include` means when no search folder leads to one.
/// Safe to use from many threads.
class FileIndex {
 public:
  struct Guess {
    std::string source;  ///< Absolute. Empty if no file's path ends with the name.
    /// It lies in a folder that builds nearly always search: the root, or an `include`.
    bool isLikely = false;
  };

  /// `files` are relative to `root`, or absolute.
  FileIndex(std::string root, PathList files);
  FileIndex(std::string root, const std::vector<std::string>& files);

  Guess find(std::string_view includer, std::string_view name) const;

 private:
  /// The files whose path ends with one name, as indexes in the order of their paths.
  struct Candidates {
    std::vector<uint32_t> likely;
    std::vector<uint32_t> others;
  };

  const Candidates* candidatesFor(std::string_view name) const;
  std::string nearest(const std::vector<uint32_t>& files, std::string_view includer) const;
  std::string sourceOf(uint32_t file) const;

  std::string root_;
  PathList files_;
  /// Sorted pairs of the hash of a file's name and the file's index.
  std::vector<std::pair<uint32_t, uint32_t>> byName_;
  /// Thousands of files may share a name, so they are sifted only once.
  mutable std::mutex mutex_;
  mutable std::unordered_map<std::string, Candidates> byTail_;
};

}  // namespace hipify
