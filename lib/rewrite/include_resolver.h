#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "support/path_list.h"

namespace hipify {

/// Finds the project's own file that an `#include` names.
class IncludeResolver {
 public:
  enum class Route {
    None,
    Beside,        ///< Relative to the including file.
    SearchFolder,  ///< Through `-I`.
    Likely,        ///< In a folder that builds nearly always search: the root, or an `include`.
    Guess,         ///< Some project file ends with that path.
  };
  struct Found {
    Route route = Route::None;
    std::string source;  ///< Absolute.
    explicit operator bool() const { return route != Route::None; }
  };

  IncludeResolver() = default;
  /// `files` are all that lie under `root`, relative to it. Search folders that belong to a
  /// toolkit or the system are left out: their headers are not the project's.
  IncludeResolver(std::string root, const std::vector<std::string>& searchFolders, PathList files);

  Found resolve(std::string_view includer, std::string_view name, bool quoted) const;

  const std::vector<std::string>& searchFolders() const { return searchFolders_; }
  /// Changes when files come or go, and with them the answers.
  uint64_t fingerprint() const { return fingerprint_; }

 private:
  /// The files whose path ends with one name, as indexes in the order of their paths.
  struct Candidates {
    std::vector<uint32_t> likely;
    std::vector<uint32_t> others;
  };
  struct Memory {
    std::mutex mutex;
    std::unordered_map<std::string, Candidates> byTail;
  };

  Found guess(std::string_view includer, std::string_view name) const;
  const Candidates* candidatesFor(std::string_view name) const;
  std::string nearest(const std::vector<uint32_t>& files, std::string_view includer) const;
  std::string sourceOf(uint32_t file) const;

  std::string root_;
  uint64_t fingerprint_ = 0;
  std::vector<std::string> searchFolders_;
  PathList files_;
  /// Sorted pairs of the hash of a file's name and the file's index.
  std::vector<std::pair<uint32_t, uint32_t>> byName_;
  /// Thousands of files may share a name, so they are sifted only once.
  std::shared_ptr<Memory> memory_ = std::make_shared<Memory>();
};

}  // namespace hipify
