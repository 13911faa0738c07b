#pragma once

#include <memory>
#include <string>

#include "profile/reader.h"
#include "source/python_module.h"
#include "support/data/node.h"

namespace hipify {

/// The settings that come from PyTorch's table: the names for each kind of file, and the rules
/// for math functions and paths. The table is read when one of them is first looked into.
Node deferredTables(const std::shared_ptr<const python::Module>& hipifyPython,
                    const std::string& tablePath, const ReaderInput& input);

}  // namespace hipify
