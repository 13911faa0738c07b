#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "tree/records.h"

namespace llvm {
class MemoryBuffer;
}

namespace hipify {

inline constexpr std::string_view kStateFolderName = ".hipify-cpp";

/// Where an output root keeps results of that name, which can be worked out again.
std::string cachePathOf(std::string_view outputRoot, std::string_view name);

/// The state folder of an output root: the records, and a journal that is written before each
/// file, so that the next run knows what a killed one did. docs/state.md has the format.
class State {
 public:
  /// Reads what is there, and writes nothing. A newer format throws a Failure.
  explicit State(const std::string& outputRoot);
  ~State();
  State(const State&) = delete;
  State& operator=(const State&) = delete;

  const std::string& folder() const { return folder_; }
  bool existed() const { return existed_; }
  bool wasDamaged() const { return damaged_; }

  Records records;
  std::set<std::string> createdFolders;
  /// Another tool had translated the tree, so files in place may be translated already.
  bool wasTranslatedByOtherTool = false;

  /// Creates the folder, and clears away what a killed run left.
  void beginWriting();
  /// Call these before the change that they describe. Safe from many threads.
  void journalFile(const Record& record);
  void journalFolder(const std::string& folder);
  /// Ends the journal. `changed` says whether `records` differ from what was read.
  void save(bool changed);
  /// Frees the records, at the end of a run.
  void forget();
  /// Removes the state, and the folder unless files are kept in it.
  void remove();

 private:
  void load();
  void replay(std::string_view journal);
  void append(const std::string& entry);
  void closeJournal();

  std::string outputRoot_;
  std::string folder_;
  // The records refer to it. It is mapped, so that `forget` really gives its memory back.
  std::unique_ptr<llvm::MemoryBuffer> loaded_;
  bool existed_ = false;
  bool damaged_ = false;
  bool recovered_ = false;
  std::vector<std::string> staleTemporaries_;
  std::mutex mutex_;
  int journal_ = -1;
  // Entries after a torn one could not be read, so an error stays.
  std::atomic<int> journalError_ = 0;
};

}  // namespace hipify
