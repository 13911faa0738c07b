#pragma once

#include <functional>
#include <string>

#include "findings/registry.h"
#include "rewrite/file_list.h"
#include "source/header_cache.h"
#include "source/include_resolver.h"
#include "source/platform.h"
#include "support/parallel.h"

namespace hipify {

class Draft;

/// What a pass may know of the run beyond its own file.
struct Project {
  std::string root;  ///< Absolute.
  std::string outputRoot;
  std::string stateFolder;  ///< Empty if the run writes nothing.
  Threads threads;
  FileList files;
  IncludeResolver includes;
  std::unique_ptr<HeaderCache> headers;
  const Lazy<Platform>* platform = nullptr;
  const FindingLevels* levels = nullptr;
  const SourceGroup* mainGroup = nullptr;  ///< Whose passes an included file gets.
  /// Whether a header that an include only may mean joins the run. It does not for named files,
  /// which may lie among other projects.
  bool followsGuesses = false;
  /// Every file below the root that an include may mean, as absolute paths.
  std::function<std::vector<std::string>()> listFiles;
  /// The output of any absolute source path, relative to the output root. Empty if the run
  /// does not write that file, so that includes of it stay as they are.
  std::function<std::string(const std::string& source)> outputOf;
  /// For a survey: runs the passes on every file, and on those that join the run by being
  /// included, and shows each draft after its last pass, from many threads. It writes nothing.
  std::function<void(const std::function<void(Draft&)>& inspect)> draftAll;
  /// For a long survey to ask, from any thread. After `true`, no file is translated.
  std::function<bool()> shouldStop = [] { return false; };
  /// Whether there is no output folder, so that support headers are pasted into the text.
  bool standalone = false;

  static constexpr size_t kBatch = 4096;
  /// Calls `work` for each file's index from many threads, a batch at a time, which bounds the
  /// memory. After a batch, `accept` gets its indexes in order, and may add files. Headers from
  /// the cache do not outlast their batch.
  void forEachFile(const std::function<void(size_t)>& work,
                   const std::function<void(size_t)>& accept, size_t first = 0) const;
};

}  // namespace hipify
