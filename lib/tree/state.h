#pragma once

#include <cstdint>
#include <mutex>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace hipify {

inline constexpr std::string_view kStateFolderName = ".hipify-cpp";

/// What a run remembers of one output. Paths are relative to the output root.
struct Record {
  enum class Kind : char {
    Output,   ///< A file that we wrote.
    InPlace,  ///< A source that is its own output. If it was changed, Originals has it.
    Skipped,
  };

  std::string output;
  std::string source;  ///< Empty for a support header.
  Kind kind = Kind::Output;
  bool changed = false;  ///< In place: the file differs from its original.
  uint64_t scope = 0;
  uint64_t fingerprint = 0;  ///< 0: translate again.
  uint64_t sourceStamp = 0;  ///< 0: compare the content.
  uint64_t sourceHash = 0;
  uint64_t outputStamp = 0;
  uint64_t outputHash = 0;
  uint64_t headersHash = 0;
  std::vector<std::string> headers;
  std::vector<std::string> requiredSources;
  std::vector<std::string> supportFiles;

  bool operator==(const Record&) const = default;
};

/// The state folder of an output root: the records, and a journal that is written before each
/// file, so that the next run knows what a killed one did. docs/safety.md has the format.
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

  std::unordered_map<std::string, Record> records;  ///< By output.
  std::set<std::string> createdFolders;
  /// Another tool had translated the tree, so files in place may be translated already.
  bool takenOver = false;

  /// Creates the folder, and clears away what a killed run left.
  void beginWriting();
  /// Call these before the change that they describe. Safe from many threads.
  void announceFile(const Record& record);
  void announceFolder(const std::string& folder);
  /// Ends the journal. `changed` says whether `records` differ from what was read.
  void save(bool changed);
  /// Removes the state, and the folder unless files are kept in it.
  void remove();

 private:
  void load(std::string_view bytes);
  void replay(std::string_view journal);
  void append(const std::string& entry);
  void closeJournal();

  std::string outputRoot_;
  std::string folder_;
  bool existed_ = false;
  bool damaged_ = false;
  bool recovered_ = false;
  std::vector<std::string> leftovers_;
  std::mutex mutex_;
  int journal_ = -1;
  int journalError_ = 0;  // Entries after a torn one could not be read, so the first error stays.
};

}  // namespace hipify
