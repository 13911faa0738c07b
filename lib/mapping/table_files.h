#pragma once

#include <string>
#include <vector>

#include "mapping/table.h"
#include "support/node.h"

namespace hipify {

/// The tables in the named folders of mappings/.
std::vector<Table> builtInTables(const Node& folders);

/// A table's document, from our YAML, from PyTorch's Python table (`.py`), or from a JSON map
/// of hipify_torch or musify (`.json`).
Node readTableDocument(const std::string& path);

/// A JSON object of texts, as a map sorted by key. hipify_torch's `custom_map` is unwrapped.
Node readJsonMap(const std::string& path);

}  // namespace hipify
