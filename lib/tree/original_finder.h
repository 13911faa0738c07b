#pragma once

#include <cstdint>
#include <deque>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "support/lazy.h"
#include "tree/originals.h"
#include "tree/state.h"

namespace hipify {

/// Finds what a source was before any run changed it in place. That run's state folder may lie in
/// any folder above the source. Paths are absolute. Safe to use from many threads.
class OriginalFinder {
 public:
  OriginalFinder() = default;
  /// For a run that is saving originals below `root` meanwhile.
  OriginalFinder(const std::string& root, const Originals& originals, const Records& records);

  /// A file that was renamed since is found too, and with `acceptsCopies` one that was copied.
  std::optional<std::string> find(const std::string& source, uint64_t contentHash,
                                  bool acceptsCopies = true) const;
  /// The source's original, or else its content.
  std::string read(const std::string& source) const;

  /// The record of the run in place that wrote a part of `text`, which was then edited.
  std::optional<Record> earlierTranslationIn(const std::string& source,
                                             std::string_view text) const;

 private:
  struct Store {
    std::string root;
    const Originals* originals;
    /// Null if the state cannot be read. It is large, and seldom needed.
    std::function<const Records*()> records;
  };
  struct Folder {
    std::string realPath;
    std::vector<Store> stores;  ///< The nearest first.
  };
  const Folder& folderAt(std::string_view path) const;
  std::optional<Store> open(const std::string& root) const;

  std::optional<Store> own_;
  mutable std::recursive_mutex mutex_;
  mutable std::unordered_map<std::string, Folder> folders_;
  mutable std::deque<Originals> openedOriginals_;
  mutable std::deque<Lazy<State>> openedStates_;
};

/// A few names that `translation` has and `original` has not. An edit of it is known by them.
std::vector<std::string> namesIntroducedBy(std::string_view translation, std::string_view original);

}  // namespace hipify
