#pragma once

#include <string>

namespace hipify::emulate {

/// The facts about an AMD GPU that decide how its code behaves.
struct Gpu {
  /// As given to --offload-arch, such as "gfx90a:xnack-".
  std::string targetId;
  /// Such as "gfx90a".
  std::string processor;
  unsigned generation = 0;
  unsigned wavefrontSize = 0;
  unsigned maxSharedBytes = 0;
  /// Has v_mad_f32, which rounds the product and is used where denormals are flushed.
  bool hasUnfusedMad = false;
};

/// Throws Failure unless `targetId` names a GPU that is modelled.
Gpu findGpu(const std::string& targetId, bool forceWave64);

}  // namespace hipify::emulate
