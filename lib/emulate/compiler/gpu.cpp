#include "emulate/compiler/gpu.h"

#if __has_include(<llvm/TargetParser/AMDGPUTargetParser.h>)  // Since LLVM 23.
#include <llvm/TargetParser/AMDGPUTargetParser.h>
#else
#include <llvm/TargetParser/TargetParser.h>
#endif

#include "emulate/failure.h"

namespace hipify::emulate {

Gpu findGpu(const std::string& targetId, bool forceWave64) {
  const std::string processor = targetId.substr(0, targetId.find(':'));
  const llvm::AMDGPU::IsaVersion isa = llvm::AMDGPU::getIsaVersion(processor);
  if (isa.Major == 0) {
    throw Failure("'" + processor + "' is not an AMD GPU that Clang knows; try gfx90a or gfx1030");
  }
  if (isa.Major < 9) throw Failure(processor + " is not modelled; gfx900 and later are");
  return {
      .targetId = targetId,
      .processor = processor,
      .generation = isa.Major,
      .wavefrontSize = isa.Major == 9 || forceWave64 ? 64U : 32U,
      .maxSharedBytes = 64 * 1024,
      .hasUnfusedMad = (isa.Major == 9 && isa.Minor < 4) || (isa.Major == 10 && isa.Minor < 3),
  };
}

}  // namespace hipify::emulate
