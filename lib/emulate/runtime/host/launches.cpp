#include "emulate/runtime/host/launches.h"

#include <algorithm>
#include <cstring>
#include <span>
#include <string>

#include "emulate/runtime/device/wavefront.h"
#include "emulate/runtime/host/streams.h"
#include "emulate/runtime/limits.h"
#include "emulate/runtime/modules.h"
#include "emulate/runtime/stop.h"

namespace hipify::emulate {
namespace {

using std::to_string;

/// What stands between <<< and >>>.
struct Configuration {
  Dim3 blocks;
  Dim3 threads;
  size_t sharedBytes;
  Stream* stream;
};
thread_local std::vector<Configuration> configurations;

struct FunctionAttributes {
  int binaryVersion;
  int cachesGlobals;
  size_t constantBytes;
  size_t localBytes;
  int maxDynamicSharedBytes;
  int maxThreads;
  int registers;
  int preferredCarveout;
  int ptxVersion;
  size_t sharedBytes;
};

const abi::Kernel& kernelAt(const void* handle) {
  const abi::Kernel* kernel = findKernel(handle);
  require(kernel != nullptr, Status::InvalidDeviceFunction);
  return *kernel;
}

/// Registers are not counted: only the back end knows how many a kernel takes.
uint64_t blocksPerComputeUnit(const abi::Kernel& kernel, uint64_t threads, size_t dynamicBytes) {
  if (threads > kernel.maxThreads || dynamicBytes > gpu().maxSharedBytes) return 0;
  const uint64_t width = gpu().wavefrontSize;
  const uint64_t lanes = (threads + width - 1) / width * width;
  const uint64_t shared = std::max<uint64_t>(kernel.staticSharedBytes + dynamicBytes, 1);
  return std::min({limits::kThreadsPerComputeUnit / lanes, gpu().maxSharedBytes / shared,
                   uint64_t{limits::kBlocksPerComputeUnit}});
}

/// Empty if the GPU would take the launch.
std::string excess(const abi::Kernel& kernel, Dim3 blocks, Dim3 threads, size_t dynamicBytes,
                   bool isCooperative) {
  if (std::max({threads.x, threads.y, threads.z}) > kernel.maxThreads ||
      threads.volume() > kernel.maxThreads) {
    return "a block of " + coordinates({threads.x, threads.y, threads.z}) + " threads, where " +
           (kernel.maxThreads < limits::kThreadsPerBlock ? "the kernel's launch bounds allow "
                                                         : "the GPU allows ") +
           to_string(kernel.maxThreads);
  }
  if (dynamicBytes > gpu().maxSharedBytes - kernel.staticSharedBytes) {
    return to_string(kernel.staticSharedBytes) + " static and " + to_string(dynamicBytes) +
           " dynamic bytes of shared memory, where the GPU has " + to_string(gpu().maxSharedBytes);
  }
  const uint64_t longest = std::max({uint64_t{blocks.x} * threads.x, uint64_t{blocks.y} * threads.y,
                                     uint64_t{blocks.z} * threads.z});
  if (longest > UINT32_MAX) {
    return to_string(longest) +
           " threads along one axis of the grid, where the GPU counts them in 32 bits";
  }
  const uint64_t resident =
      limits::kComputeUnits * blocksPerComputeUnit(kernel, threads.volume(), dynamicBytes);
  if (isCooperative && blocks.volume() > resident) {
    return "a cooperative grid of " + to_string(blocks.volume()) + " blocks, where " +
           to_string(resident) + " fit on the " + to_string(limits::kComputeUnits) +
           " emulated compute units";
  }
  return "";
}

}  // namespace

Work kernelWork(const void* handle, Dim3 blocks, Dim3 threads, void** arguments, size_t sharedBytes,
                bool isCooperative) {
  const abi::Kernel& kernel = kernelAt(handle);
  // Programs launch empty grids for empty inputs, and go on after the error, as they can under
  // CUDA.
  require(std::min({blocks.x, blocks.y, blocks.z, threads.x, threads.y, threads.z}) > 0,
          Status::InvalidConfiguration);
  if (const std::string what = excess(kernel, blocks, threads, sharedBytes, isCooperative);
      !what.empty()) {
    stop("a launch past the GPU's limits: " + what + "\n  at " + kernel.where + "\n  in kernel " +
         demangled(kernel.name));
  }
  require(arguments != nullptr || kernel.parameterCount == 0);
  Launch launch{&kernel, blocks, threads, static_cast<uint32_t>(sharedBytes), isCooperative};
  for (const abi::Parameter& parameter : std::span(kernel.parameters, kernel.parameterCount)) {
    launch.arguments.resize(parameter.offset + parameter.size);
    std::memcpy(launch.arguments.data() + parameter.offset, *arguments++, parameter.size);
  }
  return {Work::Kind::Kernel, [launch = std::move(launch)] { runGrid(launch); }};
}

HIPIFY_EXPORT Status __hipPushCallConfiguration(Dim3 blocks, Dim3 threads, size_t sharedBytes,
                                                Stream* stream) {
  configurations.push_back({blocks, threads, sharedBytes, stream});
  return Status::Success;
}

HIPIFY_EXPORT Status __hipPopCallConfiguration(Dim3* blocks, Dim3* threads, size_t* sharedBytes,
                                               Stream** stream) {
  if (configurations.empty()) stop("a kernel was called like a function, without a launch");
  const Configuration top = configurations.back();
  configurations.pop_back();
  *blocks = top.blocks;
  *threads = top.threads;
  *sharedBytes = top.sharedBytes;
  *stream = top.stream;
  return Status::Success;
}

HIPIFY_EXPORT Status hipLaunchKernel(const void* kernel, Dim3 blocks, Dim3 threads,
                                     void** arguments, size_t sharedBytes, Stream* stream) {
  return api([&] { submit(stream, kernelWork(kernel, blocks, threads, arguments, sharedBytes)); });
}

HIPIFY_EXPORT Status hipLaunchCooperativeKernel(const void* kernel, Dim3 blocks, Dim3 threads,
                                                void** arguments, unsigned sharedBytes,
                                                Stream* stream) {
  return api(
      [&] { submit(stream, kernelWork(kernel, blocks, threads, arguments, sharedBytes, true)); });
}

HIPIFY_EXPORT Status hipExtLaunchKernel(const void* kernel, Dim3 blocks, Dim3 threads,
                                        void** arguments, size_t sharedBytes, Stream* stream,
                                        Event* start, Event* end) {
  return api([&] {
    if (start) submit(stream, recordWork(start));
    submit(stream, kernelWork(kernel, blocks, threads, arguments, sharedBytes));
    if (end) submit(stream, recordWork(end));
  });
}

HIPIFY_EXPORT Status hipFuncGetAttributes(FunctionAttributes* attributes, const void* handle) {
  return api([&] {
    const abi::Kernel& kernel = kernelAt(handle);
    given(attributes) = {
        .maxDynamicSharedBytes = static_cast<int>(gpu().maxSharedBytes - kernel.staticSharedBytes),
        .maxThreads = static_cast<int>(kernel.maxThreads),
        .sharedBytes = kernel.staticSharedBytes};
  });
}

HIPIFY_EXPORT Status hipFuncSetAttribute(const void* handle, int attribute, int value) {
  constexpr int kMaxDynamicSharedMemorySize = 8;
  constexpr int kPreferredSharedMemoryCarveout = 9;
  return api([&] {
    const int room = gpu().maxSharedBytes - kernelAt(handle).staticSharedBytes;
    require(attribute == kMaxDynamicSharedMemorySize
                ? value >= 0 && value <= room
                : attribute == kPreferredSharedMemoryCarveout && value >= -1 && value <= 100);
  });
}

HIPIFY_EXPORT Status hipFuncSetCacheConfig(const void* kernel) {
  return api([&] { kernelAt(kernel); });
}
HIPIFY_EXPORT Status hipFuncSetSharedMemConfig(const void* kernel) {
  return api([&] { kernelAt(kernel); });
}

HIPIFY_EXPORT Status hipOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* kernel,
                                                                  int threads, size_t sharedBytes) {
  return api([&] {
    require(threads > 0);
    given(blocks) = blocksPerComputeUnit(kernelAt(kernel), threads, sharedBytes);
  });
}

HIPIFY_EXPORT Status hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks,
                                                                           const void* kernel,
                                                                           int threads,
                                                                           size_t sharedBytes) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessor(blocks, kernel, threads, sharedBytes);
}

HIPIFY_EXPORT Status hipOccupancyMaxPotentialBlockSize(int* blocks, int* threads,
                                                       const void* handle, size_t sharedBytes,
                                                       int most) {
  return api([&] {
    const abi::Kernel& kernel = kernelAt(handle);
    given(threads) = most > 0 ? std::min<uint32_t>(most, kernel.maxThreads) : kernel.maxThreads;
    given(blocks) = limits::kComputeUnits * blocksPerComputeUnit(kernel, *threads, sharedBytes);
  });
}

}  // namespace hipify::emulate
