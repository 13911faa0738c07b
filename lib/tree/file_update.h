#pragma once

#include <optional>
#include <vector>

#include "hipify/translate.h"
#include "rewrite/project.h"
#include "tree/original_finder.h"
#include "tree/output_tree.h"

namespace hipify {

struct FileOutcome {
  FileStatus status = FileStatus::Unchanged;
  std::vector<Finding> findings;
  bool usedOriginal = false;  ///< Of a source that this run does not change.
  /// Replaces the last record. If it is empty, the last one stays.
  std::string packedRecord;
  /// Of whichever record now holds.
  std::vector<std::string> requiredSources;
  std::vector<std::string> supportFiles;

  void takeNeedsOf(const Record& record);
  void remember(const Record& record);
};

/// Brings one output up to date, doing as little as it can. Safe to use from many threads.
class FileUpdater {
 public:
  using Listener = std::function<void(const FileResult&, std::string_view, const Translation&)>;

  /// What is the same for all files of a run.
  struct Settings {
    std::string target;
    uint64_t fingerprint;
    uint64_t scope;
    bool namesFiles;
  };

  /// With a `listener`, every file is translated.
  FileUpdater(const Project& project, OutputTree& tree, const OriginalFinder& originals,
              Settings settings, Listener listener);

  FileOutcome update(const SourceFile& file) const;
  FileOutcome updateSupportFile(const std::string& name) const;

 private:
  bool settingsAreSame(const Record& last, const Record& now) const;
  void bringUpToDate(const SourceFile& file, FileOutcome& outcome) const;
  void translate(const SourceFile& file, const std::string& realSource, const std::string& bytes,
                 const FileInfo& info, Record record, FileOutcome& outcome) const;
  bool wasEditedInPlace(const std::string& path, const std::string& bytes) const;
  bool acceptLink(const SourceFile& file, FileOutcome& outcome) const;

  const Project& project_;
  OutputTree& tree_;
  const OriginalFinder& originals_;
  Settings settings_;
  Listener listener_;
  int64_t startedAt_;
};

}  // namespace hipify
