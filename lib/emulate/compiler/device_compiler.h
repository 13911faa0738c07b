#pragma once

#include <string>
#include <vector>

#include <llvm/Support/MemoryBufferRef.h>

#include "emulate/compiler/gpu.h"

namespace hipify::emulate {

struct DeviceJob {
  Gpu gpu;
  /// Clang's unoptimised bitcode for the GPU. Several modules are linked.
  std::vector<llvm::MemoryBufferRef> bitcode;
  /// What the host's half passes to the runtime as its code object.
  std::string id;
  /// Symbols through which host code built with -fgpu-rdc refers to its code object.
  std::vector<std::string> codeObjectSymbols;
  std::vector<std::string> handleSymbols;
  /// "O3", or another of Clang's levels.
  std::string optimization;
  bool keepsDebugInfo = false;
  std::vector<std::string> systemFolders;
};

/// Optimises device code as for the GPU, and writes it as an object file for the host. Throws
/// Failure.
void compileDeviceCode(const DeviceJob& job, const std::string& object);

}  // namespace hipify::emulate
