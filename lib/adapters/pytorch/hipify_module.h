#pragma once

#include <string>

#include "profile/reader.h"
#include "support/data/node.h"

namespace hipify {

/// Reads PyTorch's torch/utils/hipify folder: its tables, which files get which, and the steps
/// that it takes. Returns the settings that mappings/projects/parts/pytorch-module.yaml lists.
/// A step that the profile does not reproduce throws a Failure that names its line.
Node readHipifyModule(const std::string& folder, const ReaderInput& input);

}  // namespace hipify
