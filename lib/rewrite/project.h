#pragma once

#include <functional>
#include <string>

#include "rewrite/file_list.h"
#include "rewrite/header_cache.h"
#include "rewrite/include_resolver.h"
#include "support/parallel.h"

namespace hipify {

/// What a pass may know of the run beyond its own file.
struct Project {
  std::string root;  ///< Absolute.
  std::string outputRoot;
  std::string stateFolder;  ///< Empty if the run writes nothing.
  Threads threads;
  FileList files;
  IncludeResolver includes;
  std::unique_ptr<HeaderCache> headers;
  /// The output of any absolute source path, relative to the output root. Empty if the run
  /// does not write that file, so that includes of it stay as they are.
  std::function<std::string(const std::string& source)> outputOf;
  /// For a long survey to ask, from any thread. After `true`, no file is translated.
  std::function<bool()> shouldStop = [] { return false; };
  /// Whether there is no output folder, so that support headers are pasted into the text.
  bool standalone = false;

  static constexpr size_t kBatch = 4096;
  /// Calls `work` for each file's index from many threads, a batch at a time, which bounds the
  /// memory. After a batch, `accept` gets its indexes in order, and may add files. Headers from
  /// the cache do not outlast their batch.
  void forEachFile(const std::function<void(size_t)>& work,
                   const std::function<void(size_t)>& accept) const;
};

}  // namespace hipify
