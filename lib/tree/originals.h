#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "hipify/result.h"
#include "support/files.h"

namespace hipify {

/// The originals of files that were changed in place. Each is stored under its path and the hash
/// of its translation, so that it is found again even if the rest of the state is lost.
/// Safe to use from many threads.
class Originals {
 public:
  struct Original {
    std::string path;  ///< Relative to the output root.
    uint64_t translationHash;
    std::string bytes;
  };

  explicit Originals(const std::string& stateFolder);

  bool has(const std::string& path) const { return !keysOf(path).empty(); }
  /// The original of the file, if its content is one of our translations.
  std::optional<std::string> find(const std::string& path, uint64_t contentHash) const;
  /// Those of one path, without any that is damaged.
  std::vector<Original> allOf(const std::string& path) const;
  /// Those of any path that became this content.
  std::vector<Original> withTranslation(uint64_t contentHash) const;

  struct Inventory {
    std::set<std::string> paths;  ///< That have an original.
    std::vector<Error> damaged;
  };
  Inventory inventory() const;
  /// Refuses a store with damage.
  std::set<std::string> paths() const;

  /// Returns whether there was none for this path and translation.
  bool store(const Original& original, Flush flush = Flush::Yes);
  void drop(const Original& original);

 private:
  using Key = std::pair<uint64_t, uint64_t>;  // The hashes of the path and of the translation.
  std::string fileOf(Key key) const;
  std::optional<Original> load(Key key) const;
  std::vector<Key> keysOf(const std::string& path) const;

  std::string folder_;
  mutable std::mutex mutex_;
  std::multimap<uint64_t, uint64_t> keys_;
  std::multimap<uint64_t, uint64_t> storedEarlier_;  // The keys at the start, turned round.
  bool folderMade_ = false;
};

}  // namespace hipify
