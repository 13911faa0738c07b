#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "hipify/translate.h"
#include "support/files.h"
#include "tree/originals.h"
#include "tree/state.h"

namespace hipify {

/// Every change to an output root goes through here, so that none leaves the root or loses
/// what a user wrote. Paths are relative to the root. What is refused throws a Failure.
/// Different files may be handled from different threads.
class OutputTree {
 public:
  struct Policy {
    bool dryRun = false;
    bool changesSources = false;
    /// Replace what is in the way, after setting a copy aside, rather than refuse.
    bool overwrites = false;
    /// Outputs are build products, and never the only copy.
    bool ownsOutputs = false;
    Flush flushesOriginals = Flush::Yes;
    /// A copy of a whole tree has its .git folder too. Nothing else may change one.
    bool copiesRepository = false;
    /// If not empty, a file that starts with this is replaced, after a copy is set aside.
    std::string overwritesMarked;
    /// Asked with an absolute path. No output goes where the run takes its sources from.
    std::function<bool(const std::string& path)> isInput;
  };

  /// A file of which a copy was set aside.
  struct Backup {
    std::string path;
    std::string copy;  ///< Absolute.
    std::string reason;
  };

  OutputTree(std::string root, Policy policy);

  const std::string& root() const { return root_; }
  const Policy& policy() const { return policy_; }
  State& state() { return state_; }
  const Originals& originals() const { return originals_; }

  /// Makes `record.output` hold the bytes, and fills in the record's output hash and stamp.
  FileStatus writeOutput(Record& record, const std::string& bytes,
                         std::optional<unsigned> modeIfNew);

  void makeFolder(const std::string& folder) { prepareFolder(folder, true); }

  /// Replaces a source, unless it has changed since `info` was taken, and keeps its original.
  void replaceInPlace(Record& record, const std::string& original, const std::string& translation,
                      const FileInfo& info);
  /// For a source that holds a translation already, whose original was saved under another path.
  void saveOriginal(const Originals::Original& original);

  /// Writes a plain copy of a project's file or, given no bytes, removes it. Copies are not
  /// outputs, and `clean` leaves them. `lastHash` is that of the bytes copied before.
  void replaceCopy(const std::string& path, uint64_t lastHash, const std::string* bytes,
                   unsigned mode);

  /// Removes an output, after setting it aside if it cannot be made again. One that is gone
  /// already, or that no run wrote, counts as `Unchanged`.
  FileStatus removeOutput(const Record& record);
  /// Gives a file that was changed in place its original back. If the file is gone, its original
  /// is set aside.
  FileStatus restore(const std::string& path, bool isBuildProduct = false);

  /// Drops originals that this run replaced, and folders that we made and that are empty now.
  void removeLeftovers(bool removedFiles);

  /// Sorted by path.
  std::vector<Backup> backups() const;
  /// Files that were to be removed, and that no run wrote.
  const std::vector<std::string>& leftAlone() const { return leftAlone_; }
  std::string keptFolder() const;

 private:
  std::string prepareFile(const std::string& path, bool create);
  void prepareFolder(const std::string& folder, bool create);
  void expectOutsideInput(const Record& record, const std::string& path) const;
  bool canBeMadeAgain(const Record& record) const;
  void protectOutput(const Record& record, const std::optional<Record>& last,
                     const std::string& current);
  std::string writeBackup(const std::string& path, std::string_view bytes);
  void setAside(const std::string& path, std::string_view bytes, std::string reason);
  void backUpOrRefuse(const std::string& path, std::string_view bytes, std::string_view why);
  void write(Record& record, const std::string& bytes, std::optional<unsigned> mode,
             std::optional<uint64_t> stampRead, Flush flush = Flush::No);

  std::string root_;
  Policy policy_;
  State state_;
  Originals originals_;
  mutable std::recursive_mutex mutex_;
  std::unordered_set<std::string> checkedFolders_;
  std::vector<Backup> backups_;
  std::vector<std::string> leftAlone_;
  std::vector<Originals::Original> superseded_;
};

/// Refuses a relative path that leads through a .git folder, since git runs the programs that it
/// names, or through a state folder, which says what to restore.
void expectNotReserved(std::string_view path, const std::string& shown, bool allowsGit);

/// Whether there is certainly no file, as opposed to one that we are not allowed to see.
bool isGone(const std::string& path);

}  // namespace hipify
