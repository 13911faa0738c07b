#pragma once

#include <vector>

#include "mapping/table.h"
#include "support/data/node.h"

namespace hipify {

/// The tables in the named folders of mappings/.
std::vector<Table> builtInTables(const Node& folders);

}  // namespace hipify
