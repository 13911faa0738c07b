#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "hipify/result.h"
#include "support/parallel.h"
#include "support/path_list.h"

namespace hipify {

class MemoFile;

struct WalkRules {
  /// Asked with each folder's path, relative to the root.
  std::function<bool(const std::string& folder)> enters;
  /// Otherwise a link to a folder is listed like a file.
  bool followsLinks = false;
  /// Asked with each file's path. Without it, every file is listed.
  std::function<bool(const std::string& file)> takes;
  Threads threads;  ///< From which the questions come.
  /// Spares listing the folders of a large tree that have not changed since an earlier walk. The
  /// answers to the questions must then follow from `rulesHash` and the path alone.
  MemoFile* listings = nullptr;
  uint64_t rulesHash = 0;
};

struct Listing {
  PathList files;  ///< Relative to the root, sorted. Regular files and links.
  std::vector<Error> unreadable;
  std::vector<std::string> outputRoots;  ///< The folders below the root that have a state folder.
};

/// Lists `start`, which is relative to `root`, and the folders below it. State folders and the
/// temporary files of a run are never listed.
void walk(const std::string& root, const std::string& start, const WalkRules& rules,
          Listing& listing);

/// What runs wrote into `listing.outputRoots` is not a source.
void dropOutputsOfOtherRuns(const std::string& root, Listing& listing);

}  // namespace hipify
