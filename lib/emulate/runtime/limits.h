// The size of the emulated GPU. What one block may use is as on AMD's GPUs; the rest is small,
// because programs size their work by it.
#pragma once

#include <cstdint>

namespace hipify::emulate::limits {

constexpr uint32_t kThreadsPerBlock = 1024;
constexpr uint32_t kComputeUnits = 4;
constexpr uint32_t kThreadsPerComputeUnit = 2048;
constexpr uint32_t kBlocksPerComputeUnit = 32;
constexpr uint64_t kMemoryBytes = uint64_t{8} << 30;
constexpr uint32_t kPitchAlignment = 256;
constexpr uint32_t kImageWidth = 16384;
constexpr uint32_t kImageDepth = 8192;

}  // namespace hipify::emulate::limits
