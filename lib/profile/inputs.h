#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hipify/options.h"
#include "support/data/node.h"

namespace hipify {

/// What the user's paths name.
struct Inputs {
  std::string root;      ///< Absolute and free of links.
  std::string checkout;  ///< The root, unless --project-directory names another tree.
  /// Relative to the root. With neither, the whole root is meant.
  std::vector<std::string> files;
  std::vector<std::string> folders;

  bool isWholeRoot() const { return files.empty() && folders.empty(); }
};

/// Uses the profile's `root-variable` and `root-marker`.
Inputs locateInputs(const Options& options, const Node& settings);

/// Whether the built-in `generic` profile takes files with that extension, in any letter case.
bool hasSourceExtension(std::string_view path);

/// Whether `-o` names a file rather than a folder.
bool outputNamesFile(const Options& options);

}  // namespace hipify
