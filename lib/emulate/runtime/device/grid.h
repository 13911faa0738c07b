#pragma once

#include <cstdint>
#include <vector>

#include "emulate/abi.h"

namespace hipify::emulate {

struct Dim3 {
  uint32_t x, y, z;

  uint64_t volume() const { return uint64_t{x} * y * z; }
};

struct Launch {
  const abi::Kernel* kernel;
  Dim3 blocks;
  Dim3 threads;
  uint32_t dynamicSharedBytes;
  bool isCooperative;
  /// Laid out as the kernel's parameters say.
  std::vector<char> arguments;
};

/// Runs a launch, which is within the GPU's limits, to its end.
void runGrid(const Launch& launch);

}  // namespace hipify::emulate
