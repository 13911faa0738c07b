// Other tools' rules, read from their own files as data. Nothing of theirs is run.
// This is the only header of lib/adapters that other folders include.
#pragma once

#include <string>

#include "support/data/node.h"

namespace hipify {

struct ReaderInput {
  const Node& settings;     ///< The profile's settings and the options, with no `$name` resolved.
  const std::string& root;  ///< The tree to translate; absolute.
  const std::string& checkout;  ///< Where its tools are: the root, unless --project-directory.
  const std::string& release;   ///< Of the target: chosen or installed. Empty if neither.
};

/// The settings that the profile's `reader` finds in a checkout. Null if it has no reader.
Node runReader(const ReaderInput& input);

/// A table's document, from our YAML, from PyTorch's Python table (`.py`), or from a JSON map
/// of hipify_torch or musify (`.json`).
Node readTableDocument(const std::string& path);

}  // namespace hipify
