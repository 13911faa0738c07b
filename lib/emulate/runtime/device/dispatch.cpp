#include "emulate/runtime/device/dispatch.h"

#include <algorithm>
#include <cstddef>

#include "emulate/runtime/device/checks.h"
#include "emulate/runtime/device/wavefront.h"
#include "emulate/runtime/regions.h"

namespace hipify::emulate {
namespace {

/// The start of HSA's kernel dispatch packet.
struct Packet {
  uint16_t header;
  uint16_t dimensions;
  uint16_t threadsPerBlock[4];
  uint32_t threads[3];
  uint32_t privateBytes;
  uint32_t sharedBytes;
};

/// What the device libraries keep for a cooperative launch.
struct GridState {
  void* ofAllGrids;
  uint32_t index;
  uint32_t grids;
  uint64_t threadsBefore;
  uint64_t threadsInAll;
  uint32_t barrier[2];
  uint32_t blocks;
};

/// The hidden arguments of a code object of version 5.
struct ImplicitArguments {
  uint32_t blocks[3];
  uint16_t threadsPerBlock[3];
  uint16_t remainder[3];
  uint64_t reserved[2];
  uint64_t offset[3];
  uint16_t dimensions;
  uint64_t buffers[2];
  GridState* gridState;
  uint64_t unused[3];
  uint32_t dynamicSharedBytes;
};
static_assert(offsetof(ImplicitArguments, gridState) == 88);
static_assert(offsetof(ImplicitArguments, dynamicSharedBytes) == 120);

}  // namespace

Dispatch::Dispatch(const Launch& launch) : memory_(4 + launch.arguments.size() / sizeof(Line)) {
  const auto narrow = [](uint32_t value) { return static_cast<uint16_t>(value); };
  const Dim3 blocks = launch.blocks;
  const Dim3 threads = launch.threads;
  static uint64_t launches = 0;
  running.launch = ++launches;
  running.kernel = launch.kernel;
  running.sharedBytes = launch.kernel->staticSharedBytes + launch.dynamicSharedBytes;

  auto* state = new (&memory_[0]) GridState{.blocks = static_cast<uint32_t>(blocks.volume())};
  __hipify_position.dispatchPacket = new (&memory_[1])
      Packet{.dimensions = 3,
             .threadsPerBlock = {narrow(threads.x), narrow(threads.y), narrow(threads.z)},
             .threads = {blocks.x * threads.x, blocks.y * threads.y, blocks.z * threads.z},
             .sharedBytes = running.sharedBytes};
  __hipify_position.implicitArguments = new (&memory_[2]) ImplicitArguments{
      .blocks = {blocks.x, blocks.y, blocks.z},
      .threadsPerBlock = {narrow(threads.x), narrow(threads.y), narrow(threads.z)},
      .dimensions = 3,
      .gridState = launch.isCooperative ? state : nullptr,
      .dynamicSharedBytes = launch.dynamicSharedBytes};
  __hipify_position.dispatchId = running.launch;
  __hipify_position.arguments = &memory_[3];
  __hipify_position.staticSharedBytes = launch.kernel->staticSharedBytes;
  std::ranges::copy(launch.arguments, reinterpret_cast<char*>(&memory_[3]));
  addRegion({addressOf(memory_.data()), memory_.size() * sizeof(Line), MemoryKind::Device});
  beginChecking();
}

Dispatch::~Dispatch() {
  endChecking();
  removeRegion(*regionAt(memory_.data()));
  running = {};
}

}  // namespace hipify::emulate
