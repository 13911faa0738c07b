#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hipify/finding.h"
#include "hipify/options.h"
#include "hipify/result.h"

#pragma GCC visibility push(default)
namespace hipify {

/// One change. `before` is what the rule saw, which an earlier rule may have written.
struct Edit {
  unsigned line = 0;  ///< In the original text, from 1.
  unsigned column = 0;
  std::string before;
  std::string after;
  std::string rule;
};

struct Translation {
  std::string text;
  std::vector<Edit> edits;              ///< In the order in which they were made.
  std::vector<unsigned> originalLines;  ///< For each line of `text`, the line that it came from.
  std::vector<Finding> findings;
  bool failed = false;  ///< The input is malformed; `text` is unchanged and a finding says why.
};

/// Translates buffers. Cheap to copy, and safe to call from many threads.
class Translator {
 public:
  static Result<Translator> create(const Options& options);

  /// `path`, relative to the root, selects per-path rules and labels findings. It need not exist.
  Translation translate(std::string_view text, std::string_view path = "input.cu") const;

 private:
  struct Shared;
  std::shared_ptr<const Shared> shared_;
};

enum class FileStatus {
  Written,    ///< In a dry run: would be written.
  UpToDate,   ///< The output already holds the translation.
  Unchanged,  ///< The source needs no change and is its own output.
  Skipped,    ///< Generated or binary: not a source.
  Removed,    ///< An output that is no longer wanted.
  Restored,   ///< A file changed in place has its original content again.
  Failed,     ///< A finding says why.
};

struct FileResult {
  std::string source;  ///< Relative to `TreeResult::root`. Empty for a support header.
  std::string output;  ///< Relative to `TreeResult::outputRoot`.
  FileStatus status = FileStatus::Unchanged;
};

struct TreeResult {
  std::string root;  ///< Absolute.
  std::string outputRoot;
  std::vector<FileResult> files;
  std::vector<Finding> findings;    ///< Their paths are usable from the working directory.
  std::optional<std::string> text;  ///< See `Options::printIfNoOutput`.
  bool dryRun = false;
  bool cancelled = false;
  /// A sentence for each option that could change nothing, such as `-p` without `--ast`.
  std::vector<std::string> unusedOptions;
  /// How many files of the tree have no output, and would have one with `Options::buildFiles`.
  size_t leftOut = 0;
  /// No compiler has seen the outputs, and with `Options::repair` one would have.
  bool mayNeedRepair = false;

  size_t count(FileStatus status) const;
  /// Whether the run was finished and every file could be handled.
  bool succeeded() const { return !cancelled && count(FileStatus::Failed) == 0; }
};

/// Calls come from worker threads, one at a time.
struct Observer {
  std::function<void(size_t done, size_t total)> progress;
  /// Asked before each file. After `true`, files under way are finished and the rest are left.
  std::function<bool()> shouldStop;
  /// Receives each translation. With this set, files that are up to date are translated too.
  std::function<void(const FileResult&, std::string_view original, const Translation&)> translated;
};

/// The message of the Error when neither the options nor the profile say where to write.
constexpr std::string_view kNoOutputMessage = "say where to write: -o DIR or --in-place";

/// Translates the tree or files named by `options.paths`, redoing only what has changed.
Result<TreeResult> translateTree(const Options& options, const Observer& observer = {});

struct CleanOptions {
  std::string path = ".";  ///< The output root of the translation.
  bool dryRun = false;
  bool force = false;  ///< Also undo edited files, after setting a copy of each aside.
  std::function<bool()> shouldStop;  ///< As in `Observer`.
};

/// Removes outputs and restores the files that were changed in place.
Result<TreeResult> cleanTree(const CleanOptions& options);

}  // namespace hipify
#pragma GCC visibility pop
