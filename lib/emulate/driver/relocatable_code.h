#pragma once

#include <memory>
#include <string>
#include <vector>

#include <llvm/Support/MemoryBuffer.h>

#include "emulate/compiler/device_compiler.h"

namespace hipify::emulate {

/// An object built with -fgpu-rdc carries its device code as bitcode, to be compiled with that of
/// the whole program. This gathers it, and keeps the bytes that the job refers to.
class RelocatableCode {
 public:
  /// Takes an object file or an archive, and ignores any other file.
  void addTo(DeviceJob& job, const std::string& path);

 private:
  std::vector<std::unique_ptr<llvm::MemoryBuffer>> bitcode_;
};

}  // namespace hipify::emulate
