#pragma once

#include "emulate/runtime/device/grid.h"
#include "emulate/runtime/host/graphs.h"

namespace hipify::emulate {

/// Copies the arguments. Stops the program if the launch is past the GPU's limits.
Work kernelWork(const void* handle, Dim3 blocks, Dim3 threads, void** arguments, size_t sharedBytes,
                bool isCooperative = false);

}  // namespace hipify::emulate
