// What the one device says of itself.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include "emulate/runtime/api.h"
#include "emulate/runtime/limits.h"
#include "emulate/runtime/modules.h"
#include "emulate/runtime/stop.h"

namespace hipify::emulate {
namespace {

/// Device code counts nanoseconds.
constexpr uint64_t kKilohertz = 1'000'000;

// The layout of hipDeviceProp_t since ROCm 6.0. It begins with the name.
constexpr size_t kPropertiesSize = 1472;
constexpr size_t kNameSize = 256;
constexpr size_t kArchitectureOffset = 1160;
constexpr size_t kFeaturesOffset = 1428;
/// hipDeviceArch_t: atomics, doubles, votes, shuffles, system fences and grids of three dimensions.
constexpr uint32_t kFeatures = 0b0'1011'0111'1111'1111;

struct Property {
  /// Its hipDeviceAttribute_t.
  int attribute;
  /// Its field of hipDeviceProp_t, if the size is not zero.
  size_t offset;
  size_t size;
  uint64_t value;
};

/// The last but one digit of a name such as gfx1030.
uint64_t minorVersion() {
  const std::string_view name = gpu().architecture;
  return name[std::min(name.find(':'), name.size()) - 2] - '0';
}

bool hasImages() { return gpu().generation != 9 || minorVersion() < 4; }

std::string deviceName() { return std::string("AMD ") + gpu().architecture + " (hipify-emulate)"; }

const std::vector<Property>& properties() {
  const uint64_t shared = gpu().maxSharedBytes;
  const uint64_t threads = limits::kThreadsPerBlock;
  static const auto& all = *new std::vector<Property>{
      {84, 288, 8, limits::kMemoryBytes},            // totalGlobalMem
      {74, 296, 8, shared},                          // sharedMemPerBlock
      {71, 304, 4, 65536},                           // regsPerBlock
      {87, 308, 4, gpu().wavefrontSize},             // warpSize
      {58, 312, 8, INT32_MAX},                       // memPitch
      {56, 320, 4, threads},                         // maxThreadsPerBlock
      {26, 324, 4, threads},                         // maxThreadsDim[0]
      {27, 328, 4, threads},                         // maxThreadsDim[1]
      {28, 332, 4, threads},                         // maxThreadsDim[2]
      {29, 336, 4, INT32_MAX},                       // maxGridSize[0]
      {30, 340, 4, 65536},                           // maxGridSize[1]
      {31, 344, 4, 65536},                           // maxGridSize[2]
      {5, 348, 4, kKilohertz},                       // clockRate
      {83, 352, 8, INT32_MAX},                       // totalConstMem
      {23, 360, 4, gpu().generation},                // major
      {61, 364, 4, minorVersion()},                  // minor
      {81, 368, 8, limits::kPitchAlignment},         // textureAlignment
      {82, 376, 8, limits::kPitchAlignment},         // texturePitchAlignment
      {12, 384, 4, 1},                               // deviceOverlap
      {63, 388, 4, limits::kComputeUnits},           // multiProcessorCount
      {18, 392, 4, 0},                               // kernelExecTimeoutEnabled
      {16, 396, 4, 0},                               // integrated
      {3, 400, 4, 1},                                // canMapHostMemory
      {6, 404, 4, 0},                                // computeMode
      {39, 408, 4, limits::kImageWidth},             // maxTexture1D
      {41, 416, 4, INT32_MAX},                       // maxTexture1DLinear
      {43, 420, 4, limits::kImageWidth},             // maxTexture2D[0]
      {44, 424, 4, limits::kImageWidth},             // maxTexture2D[1]
      {49, 456, 4, limits::kImageWidth},             // maxTexture3D[0]
      {50, 460, 4, limits::kImageWidth},             // maxTexture3D[1]
      {51, 464, 4, limits::kImageDepth},             // maxTexture3D[2]
      {79, 568, 8, limits::kPitchAlignment},         // surfaceAlignment
      {8, 576, 4, 1},                                // concurrentKernels
      {0, 580, 4, 0},                                // ECCEnabled
      {67, 584, 4, 0},                               // pciBusID
      {68, 588, 4, 0},                               // pciDeviceID
      {69, 592, 4, 0},                               // pciDomainID
      {80, 596, 4, 0},                               // tccDriver
      {2, 600, 4, 2},                                // asyncEngineCount
      {85, 604, 4, 1},                               // unifiedAddressing
      {60, 608, 4, kKilohertz},                      // memoryClockRate
      {59, 612, 4, 256},                             // memoryBusWidth
      {19, 616, 4, 4 << 20},                         // l2CacheSize
      {70, 620, 4, 0},                               // persistingL2CacheMaxSize
      {57, 624, 4, limits::kThreadsPerComputeUnit},  // maxThreadsPerMultiProcessor
      {78, 628, 4, 1},                               // streamPrioritiesSupported
      {14, 632, 4, 1},                               // globalL1CacheSupported
      {20, 636, 4, 1},                               // localL1CacheSupported
      {76, 640, 8, shared},                          // sharedMemPerMultiprocessor
      {72, 648, 4, 65536},                           // regsPerMultiprocessor
      {24, 652, 4, 1},                               // managedMemory
      {17, 656, 4, 0},                               // isMultiGpuBoard
      {62, 660, 4, 0},                               // multiGpuBoardGroupID
      {15, 664, 4, 1},                               // hostNativeAtomicSupported
      {65, 672, 4, 0},                               // pageableMemoryAccess
      {9, 676, 4, 1},                                // concurrentManagedAccess
      {7, 680, 4, 0},                                // computePreemptionSupported
      {4, 684, 4, 1},                                // canUseHostPointerForRegisteredMem
      {10, 688, 4, 1},                               // cooperativeLaunch
      {11, 692, 4, 0},                               // cooperativeMultiDeviceLaunch
      {75, 696, 8, shared},                          // sharedMemPerBlockOptin
      {66, 704, 4, 0},                               // pageableMemoryAccessUsesHostPageTables
      {13, 708, 4, 0},                               // directManagedMemAccessFromHost
      {25, 712, 4, limits::kBlocksPerComputeUnit},   // maxBlocksPerMultiProcessor
      {1, 716, 4, 0},                                // accessPolicyMaxWindowSize
      {73, 720, 8, 0},                               // reservedSharedMemPerBlock
      {90, 728, 4, 1},                               // hostRegisterSupported
      {88, 744, 4, 1},                               // memoryPoolsSupported
      {91, 760, 4, 0},                               // memoryPoolSupportedHandleTypes
      {10002, 1416, 8, shared},                      // maxSharedMemoryPerMultiProcessor
      {10000, 1424, 4, kKilohertz},                  // clockInstructionRate
      {10011, 1464, 4, 0},                           // isLargeBar
      {10012, 1468, 4, 0},                           // asicRevision
      {89, 0, 0, 0},                                 // VirtualMemoryManagementSupported
      {10013, 0, 0, 0},                              // CanUseStreamWaitValue
      {10014, 0, 0, hasImages()},                    // ImageSupport
      {10015, 0, 0, limits::kComputeUnits},          // PhysicalMultiProcessorCount
      {10017, 0, 0, kKilohertz},                     // WallClockRate
  };
  return all;
}

}  // namespace

HIPIFY_EXPORT Status hipGetDevicePropertiesR0600(char* bytes, int device) {
  return api([&] {
    require(bytes != nullptr);
    requireDevice(device);
    std::memset(bytes, 0, kPropertiesSize);
    std::snprintf(bytes, kNameSize, "%s", deviceName().c_str());
    std::snprintf(bytes + kArchitectureOffset, kNameSize, "%s", gpu().architecture);
    std::memcpy(bytes + kFeaturesOffset, &kFeatures, sizeof kFeatures);
    for (const Property& it : properties()) std::memcpy(bytes + it.offset, &it.value, it.size);
  });
}

HIPIFY_EXPORT Status hipDeviceGetAttribute(int* value, int attribute, int device) {
  return api([&] {
    requireDevice(device);
    const auto found = std::ranges::find(properties(), attribute, &Property::attribute);
    if (found == properties().end())
      refuse("hipDeviceGetAttribute of attribute " + std::to_string(attribute));
    given(value) = std::min<uint64_t>(found->value, INT32_MAX);
  });
}

HIPIFY_EXPORT Status hipDeviceGetName(char* name, int size, int device) {
  return api([&] {
    requireDevice(device);
    require(name != nullptr && size > 0);
    std::snprintf(name, size, "%s", deviceName().c_str());
  });
}

HIPIFY_EXPORT Status hipDeviceComputeCapability(int* major, int* minor, int device) {
  return api([&] {
    requireDevice(device);
    given(major) = gpu().generation;
    given(minor) = minorVersion();
  });
}

HIPIFY_EXPORT Status hipDeviceTotalMem(size_t* bytes, int device) {
  return api([&] {
    requireDevice(device);
    given(bytes) = limits::kMemoryBytes;
  });
}

HIPIFY_EXPORT Status hipDeviceGetPCIBusId(char* id, int size, int device) {
  return api([&] {
    requireDevice(device);
    require(id != nullptr && size > 0);
    std::snprintf(id, size, "0000:00:00.0");
  });
}

}  // namespace hipify::emulate
