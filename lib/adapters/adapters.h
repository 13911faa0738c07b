// Other tools' rules, read from their own files as data. Nothing of theirs is run.
// This is the only header of lib/adapters that other folders include.
#pragma once

#include <string>

#include "profile/reader.h"
#include "support/data/node.h"

namespace hipify {

/// The settings that the profile's `reader` finds in a checkout. Null if it has no reader.
Node runReader(const ReaderInput& input);

/// A table's document, from our YAML, from PyTorch's Python table (`.py`), or from a JSON map
/// of hipify_torch or musify (`.json`).
Node readTableDocument(const std::string& path);

}  // namespace hipify
