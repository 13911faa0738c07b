#pragma once

#include <string>

#include "adapters/python/value.h"
#include "source/python_module.h"

namespace hipify {

/// The variables of PyTorch's cuda_to_hip_mappings.py, as a dict. Some rows depend on the ROCm
/// release, which that module gets by running a program; `release` stands in for that.
python::Value readPyTorchTables(const python::Module& mappings, const std::string& release);

}  // namespace hipify
