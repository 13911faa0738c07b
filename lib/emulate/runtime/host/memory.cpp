// Allocating memory, and asking about it.
#include <algorithm>
#include <cstring>
#include <initializer_list>
#include <string>

#include "emulate/runtime/host/copies.h"
#include "emulate/runtime/host/streams.h"
#include "emulate/runtime/limits.h"
#include "emulate/runtime/regions.h"
#include "emulate/runtime/stop.h"

namespace hipify::emulate {
namespace {

struct PointerAttributes {
  enum class Type : int { Unregistered, Host, Device, Managed };
  Type type;
  int device;
  const void* devicePointer;
  const void* hostPointer;
  int isManaged;
  unsigned flags;
};

/// Memory goes back at once, so a pool is only its settings: by hipMemPoolAttr, three switches and
/// the release threshold.
struct Pool {
  uint64_t settings[4] = {1, 1, 1, 0};
} defaultPool;

uint64_t& settingOf(Pool* pool, unsigned attribute) {
  require(pool == &defaultPool && attribute > 0);
  if (attribute > std::size(pool->settings)) refuse("the use of memory that a pool counts");
  return pool->settings[attribute - 1];
}
size_t sizeOfSetting(unsigned attribute) { return attribute < 4 ? sizeof(int) : sizeof(uint64_t); }

Status allocateAs(MemoryKind kind, void** pointer, size_t size, unsigned flags = 0) {
  return api([&] {
    given(pointer) = nullptr;
    if (size == 0) return;
    *pointer = allocate(size, kind, flags);
    require(*pointer != nullptr, Status::OutOfMemory);
  });
}

Region& regionOf(const void* pointer, std::initializer_list<MemoryKind> kinds,
                 Status otherwise = Status::InvalidValue) {
  Region* region = regionAt(pointer);
  require(region && std::ranges::count(kinds, region->kind) > 0, otherwise);
  return *region;
}

void release(void* pointer, std::initializer_list<MemoryKind> kinds,
             Status otherwise = Status::InvalidValue) {
  if (!pointer) return;
  const Region& region = regionOf(pointer, kinds, otherwise);
  require(region.begin == addressOf(pointer) && !region.name, otherwise);
  removeRegion(region);
}

/// For advice, which changes no result.
Status checkAdvice(const void* pointer, size_t size) {
  return api([&] { require(given(regionAt(pointer)).holds(addressOf(pointer), size)); });
}

}  // namespace

HIPIFY_EXPORT Status hipMalloc(void** pointer, size_t size) {
  return allocateAs(MemoryKind::Device, pointer, size);
}
HIPIFY_EXPORT Status hipExtMallocWithFlags(void** pointer, size_t size, unsigned flags) {
  return allocateAs(MemoryKind::Device, pointer, size, flags);
}
HIPIFY_EXPORT Status hipMallocManaged(void** pointer, size_t size, unsigned flags) {
  return allocateAs(MemoryKind::Managed, pointer, size, flags);
}
HIPIFY_EXPORT Status hipHostMalloc(void** pointer, size_t size, unsigned flags) {
  return allocateAs(MemoryKind::Pinned, pointer, size, flags);
}
HIPIFY_EXPORT Status hipHostAlloc(void** pointer, size_t size, unsigned flags) {
  return hipHostMalloc(pointer, size, flags);
}
HIPIFY_EXPORT Status hipMallocHost(void** pointer, size_t size) {
  return hipHostMalloc(pointer, size, 0);
}
HIPIFY_EXPORT Status hipMemAllocHost(void** pointer, size_t size) {
  return hipHostMalloc(pointer, size, 0);
}

HIPIFY_EXPORT Status hipMallocPitch(void** pointer, size_t* pitch, size_t width, size_t height) {
  return api([&] {
    require(width <= limits::kMemoryBytes &&
                height <= limits::kMemoryBytes / std::max<size_t>(width, 1),
            Status::OutOfMemory);
    given(pitch) =
        (width + limits::kPitchAlignment - 1) / limits::kPitchAlignment * limits::kPitchAlignment;
    const Status status = hipMalloc(pointer, *pitch * height);
    require(status == Status::Success, status);
  });
}
HIPIFY_EXPORT Status hipMemAllocPitch(void** pointer, size_t* pitch, size_t width, size_t height) {
  return hipMallocPitch(pointer, pitch, width, height);
}

HIPIFY_EXPORT Status hipMalloc3D(PitchedPointer* memory, Extent extent) {
  if (!memory) return lastError() = Status::InvalidValue;
  *memory = {nullptr, 0, extent.width, extent.height};
  return hipMallocPitch(reinterpret_cast<void**>(&memory->start), &memory->pitch, extent.width,
                        extent.height * extent.depth);
}

HIPIFY_EXPORT Status hipFree(void* pointer) {
  return api([&] {
    synchronize();
    release(pointer, {MemoryKind::Device, MemoryKind::Managed, MemoryKind::Pinned});
  });
}
HIPIFY_EXPORT Status hipHostFree(void* pointer) {
  return api([&] { release(pointer, {MemoryKind::Pinned}); });
}
HIPIFY_EXPORT Status hipFreeHost(void* pointer) { return hipHostFree(pointer); }

HIPIFY_EXPORT Status hipMallocAsync(void** pointer, size_t size, Stream* stream) {
  const Status status = api([&] {
    if (isCapturing(stream)) refuse("hipMallocAsync in a graph");
  });
  return status == Status::Success ? hipMalloc(pointer, size) : status;
}
HIPIFY_EXPORT Status hipFreeAsync(void* pointer, Stream* stream) {
  return api(
      [&] { submit(stream, {Work::Kind::Free, [=] { release(pointer, {MemoryKind::Device}); }}); });
}

HIPIFY_EXPORT Status hipDeviceGetDefaultMemPool(Pool** pool, int device) {
  return api([&] {
    requireDevice(device);
    given(pool) = &defaultPool;
  });
}
HIPIFY_EXPORT Status hipDeviceGetMemPool(Pool** pool, int device) {
  return hipDeviceGetDefaultMemPool(pool, device);
}
HIPIFY_EXPORT Status hipMemPoolTrimTo(Pool* pool) {
  return api([&] { require(pool == &defaultPool); });
}
HIPIFY_EXPORT Status hipMemPoolSetAttribute(Pool* pool, unsigned attribute, const char* value) {
  return api(
      [&] { std::memcpy(&settingOf(pool, attribute), &given(value), sizeOfSetting(attribute)); });
}
HIPIFY_EXPORT Status hipMemPoolGetAttribute(Pool* pool, unsigned attribute, char* value) {
  return api(
      [&] { std::memcpy(&given(value), &settingOf(pool, attribute), sizeOfSetting(attribute)); });
}

HIPIFY_EXPORT Status hipHostRegister(void* pointer, size_t size, unsigned flags) {
  return api([&] {
    require(pointer != nullptr && size > 0);
    require(!regionAt(pointer) && !regionAt(static_cast<char*>(pointer) + size - 1),
            Status::HostMemoryAlreadyRegistered);
    addRegion({addressOf(pointer), size, MemoryKind::Registered, flags});
  });
}
HIPIFY_EXPORT Status hipHostUnregister(void* pointer) {
  return api([&] {
    require(pointer != nullptr);
    release(pointer, {MemoryKind::Registered}, Status::HostMemoryNotRegistered);
  });
}
HIPIFY_EXPORT Status hipHostGetDevicePointer(void** onDevice, void* pointer) {
  return api([&] {
    regionOf(pointer, {MemoryKind::Pinned, MemoryKind::Registered, MemoryKind::Managed});
    given(onDevice) = pointer;
  });
}
HIPIFY_EXPORT Status hipHostGetFlags(unsigned* flags, void* pointer) {
  return api([&] {
    given(flags) = regionOf(pointer, {MemoryKind::Pinned, MemoryKind::Registered}).flags;
  });
}

HIPIFY_EXPORT Status hipMemPrefetchAsync(const void* pointer, size_t size) {
  return checkAdvice(pointer, size);
}
HIPIFY_EXPORT Status hipMemAdvise(const void* pointer, size_t size) {
  return checkAdvice(pointer, size);
}
HIPIFY_EXPORT Status hipStreamAttachMemAsync(Stream* /*stream*/, const void* pointer, size_t size) {
  return checkAdvice(pointer, size);
}

HIPIFY_EXPORT Status hipMemGetInfo(size_t* unused, size_t* total) {
  return api([&] {
    if (unused) *unused = limits::kMemoryBytes - allocatedBytes();
    if (total) *total = limits::kMemoryBytes;
  });
}

HIPIFY_EXPORT Status hipMemGetAddressRange(void** start, size_t* size, const void* pointer) {
  return api([&] {
    const Region& region = given(regionAt(pointer));
    if (start) *start = pointerTo(region.begin);
    if (size) *size = region.size;
  });
}

HIPIFY_EXPORT Status hipPointerGetAttributes(PointerAttributes* attributes, const void* pointer) {
  using Type = PointerAttributes::Type;
  return api([&] {
    constexpr int kNoDevice = -2;
    given(attributes) = {Type::Unregistered, kNoDevice};
    const Region* region = regionAt(pointer);
    if (!region) return;
    const bool isManaged = region->kind == MemoryKind::Managed;
    const bool isOnHost =
        region->kind == MemoryKind::Pinned || region->kind == MemoryKind::Registered;
    *attributes = {Type::Device, 0, pointer, isManaged || isOnHost ? pointer : nullptr, isManaged,
                   region->flags};
    if (isManaged || isOnHost) attributes->type = isManaged ? Type::Managed : Type::Host;
  });
}

}  // namespace hipify::emulate
