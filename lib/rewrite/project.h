#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "rewrite/header_cache.h"
#include "rewrite/include_resolver.h"

namespace hipify {

struct SourceGroup;

/// One file to translate.
struct SourceFile {
  std::string source;  ///< Absolute.
  std::string path;    ///< Relative to its root: what a profile's conditions test.
  std::string output;  ///< Relative to the output root.
  std::vector<const SourceGroup*> groups;  ///< Whose passes run on it, in order.
  bool inPlace = false;
  /// Mixed into what decides whether the output is up to date. A pass whose edits depend on
  /// other files sets it during its survey.
  uint64_t salt = 0;
};

/// What a pass may know of the run beyond its own file.
struct Project {
  std::string root;  ///< Absolute.
  std::string outputRoot;
  std::string stateFolder;  ///< Empty if the run writes nothing.
  unsigned threads = 0;
  std::vector<SourceFile> files;
  IncludeResolver includes;
  std::unique_ptr<HeaderCache> headers;
  /// The output of any absolute source path, relative to the output root. Empty if the run
  /// does not write that file, so that includes of it stay as they are.
  std::function<std::string(const std::string& source)> outputOf;
  /// For a long survey to ask, from any thread. After `true`, no file is translated.
  std::function<bool()> shouldStop = [] { return false; };
  /// Whether there is no output folder, so that support headers are pasted into the text.
  bool standalone = false;
};

}  // namespace hipify
