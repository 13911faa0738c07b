#include "emulate/runtime/host/copies.h"

#include <cstring>

#include "emulate/runtime/host/arrays.h"
#include "emulate/runtime/host/streams.h"
#include "emulate/runtime/modules.h"
#include "emulate/runtime/regions.h"

namespace hipify::emulate {
namespace {

constexpr unsigned kAnyDirection = 4;
constexpr unsigned kWithoutComputeUnits = 1024;

char* rowOf(const PitchedPointer& memory, size_t y, size_t z) {
  return memory.start + (z * memory.height + y) * memory.pitch;
}

PitchedPointer rows(const void* start, size_t pitch) {
  return {static_cast<char*>(const_cast<void*>(start)), pitch};
}

bool isEmpty(Extent extent) { return !extent.width || !extent.height || !extent.depth; }

/// As ROCm does, this tells device memory by its address, whatever direction the program gave.
void requireInBounds(const PitchedPointer& memory, Extent extent) {
  if (isEmpty(extent)) return;
  require(memory.start != nullptr);
  require(memory.pitch >= extent.width, Status::InvalidPitchValue);
  const size_t size =
      rowOf(memory, extent.height - 1, extent.depth - 1) - memory.start + extent.width;
  const Region* region = regionAt(memory.start);
  require(region ? region->kind == MemoryKind::Registered ||
                       region->holds(addressOf(memory.start), size)
                 : !isInArena(memory.start));
}

Work copyWork(const PitchedPointer& to, const PitchedPointer& from, Extent extent,
              unsigned direction) {
  require(direction <= kAnyDirection || direction == kWithoutComputeUnits,
          Status::InvalidMemcpyDirection);
  requireInBounds(to, extent);
  requireInBounds(from, extent);
  return {Work::Kind::Copy, [=] {
            for (size_t z = 0; z < extent.depth && extent.width > 0; ++z) {
              for (size_t y = 0; y < extent.height; ++y)
                std::memmove(rowOf(to, y, z), rowOf(from, y, z), extent.width);
            }
          }};
}

PitchedPointer movedBy(PitchedPointer memory, Extent position) {
  memory.start = rowOf(memory, position.height, position.depth) + position.width;
  return memory;
}

/// Widths count bytes.
PitchedPointer inArray(const Array* handle, Extent position, Extent extent) {
  const Image& image = arrayAt(handle).image;
  require(position.width + extent.width <= image.pitch &&
          position.height + extent.height <= image.size[1] &&
          position.depth + extent.depth <= image.size[2]);
  return movedBy({image.memory, image.pitch, image.pitch, image.size[1]}, position);
}

/// An array's rows follow each other, so that a copy may run on from one to the next.
char* runInArray(const Array* array, size_t x, size_t y) {
  return inArray(array, {x, y, 0}, {0, 0, 0}).start;
}

template <typename MakeWork>
Status later(Stream* stream, MakeWork make) {
  return api([&] { submit(stream, make()); });
}

Status waited(Status status) {
  api(synchronize);
  return status;
}

}  // namespace

Work copyWork(void* to, const void* from, size_t size, unsigned direction) {
  return copyWork(rows(to, size), rows(from, size), {size}, direction);
}

/// With an array on either side, widths count its elements.
Work copyWork(const CopyParameters& parameters) {
  const Array* array = parameters.from.array ? parameters.from.array : parameters.to.array;
  const size_t unit = array ? arrayAt(array).image.format.bytes() : 1;
  Extent extent = parameters.extent;
  extent.width *= unit;
  const auto resolve = [&](const CopyParameters::Side& side) {
    require(!side.array != !side.pointer.start);
    const auto [x, y, z] = side.position;
    return side.array ? inArray(side.array, {x * unit, y, z}, extent)
                      : movedBy(side.pointer, side.position);
  };
  return copyWork(resolve(parameters.to), resolve(parameters.from), extent, parameters.direction);
}

Work fillWork(const PitchedPointer& to, uint32_t value, size_t elementSize, Extent extent) {
  extent.width *= elementSize;
  require(isEmpty(extent) || regionAt(to.start));
  requireInBounds(to, extent);
  return {Work::Kind::Fill, [=] {
            for (size_t z = 0; z < extent.depth && extent.width > 0; ++z) {
              for (size_t y = 0; y < extent.height; ++y) {
                char* row = rowOf(to, y, z);
                if (elementSize == 1) {
                  std::memset(row, static_cast<int>(value), extent.width);
                  continue;
                }
                for (size_t x = 0; x < extent.width; x += elementSize)
                  std::memcpy(row + x, &value, elementSize);
              }
            }
          }};
}

char* inVariable(const void* handle, size_t offset, size_t size) {
  const abi::Symbol* variable = findVariable(handle);
  require(variable != nullptr, Status::InvalidSymbol);
  require(size <= variable->size && offset <= variable->size - size);
  return static_cast<char*>(variable->address) + offset;
}

HIPIFY_EXPORT Status hipMemcpyAsync(void* to, const void* from, size_t size, unsigned direction,
                                    Stream* stream) {
  return later(stream, [&] { return copyWork(to, from, size, direction); });
}
HIPIFY_EXPORT Status hipMemcpyWithStream(void* to, const void* from, size_t size,
                                         unsigned direction, Stream* stream) {
  return waited(hipMemcpyAsync(to, from, size, direction, stream));
}
HIPIFY_EXPORT Status hipMemcpy(void* to, const void* from, size_t size, unsigned direction) {
  return hipMemcpyWithStream(to, from, size, direction, nullptr);
}
HIPIFY_EXPORT Status hipMemcpyHtoD(void* to, const void* from, size_t size) {
  return hipMemcpy(to, from, size, kAnyDirection);
}
HIPIFY_EXPORT Status hipMemcpyHtoDAsync(void* to, const void* from, size_t size, Stream* stream) {
  return hipMemcpyAsync(to, from, size, kAnyDirection, stream);
}
HIPIFY_EXPORT Status hipMemcpyDtoH(void* to, const void* from, size_t size) {
  return hipMemcpy(to, from, size, kAnyDirection);
}
HIPIFY_EXPORT Status hipMemcpyDtoHAsync(void* to, const void* from, size_t size, Stream* stream) {
  return hipMemcpyAsync(to, from, size, kAnyDirection, stream);
}
HIPIFY_EXPORT Status hipMemcpyDtoD(void* to, const void* from, size_t size) {
  return hipMemcpy(to, from, size, kAnyDirection);
}
HIPIFY_EXPORT Status hipMemcpyDtoDAsync(void* to, const void* from, size_t size, Stream* stream) {
  return hipMemcpyAsync(to, from, size, kAnyDirection, stream);
}

HIPIFY_EXPORT Status hipMemcpyPeerAsync(void* to, int toDevice, const void* from, int fromDevice,
                                        size_t size, Stream* stream) {
  return later(stream, [&] {
    requireDevice(toDevice);
    requireDevice(fromDevice);
    return copyWork(to, from, size, kAnyDirection);
  });
}
HIPIFY_EXPORT Status hipMemcpyPeer(void* to, int toDevice, const void* from, int fromDevice,
                                   size_t size) {
  return waited(hipMemcpyPeerAsync(to, toDevice, from, fromDevice, size, nullptr));
}

HIPIFY_EXPORT Status hipMemcpy2DAsync(void* to, size_t toPitch, const void* from, size_t fromPitch,
                                      size_t width, size_t height, unsigned direction,
                                      Stream* stream) {
  return later(stream, [&] {
    return copyWork(rows(to, toPitch), rows(from, fromPitch), {width, height}, direction);
  });
}
HIPIFY_EXPORT Status hipMemcpy2D(void* to, size_t toPitch, const void* from, size_t fromPitch,
                                 size_t width, size_t height, unsigned direction) {
  return waited(hipMemcpy2DAsync(to, toPitch, from, fromPitch, width, height, direction, nullptr));
}
HIPIFY_EXPORT Status hipMemcpy3DAsync(const CopyParameters* parameters, Stream* stream) {
  return later(stream, [&] { return copyWork(given(parameters)); });
}
HIPIFY_EXPORT Status hipMemcpy3D(const CopyParameters* parameters) {
  return waited(hipMemcpy3DAsync(parameters, nullptr));
}

HIPIFY_EXPORT Status hipMemcpy2DToArrayAsync(Array* to, size_t x, size_t y, const void* from,
                                             size_t pitch, size_t width, size_t height,
                                             unsigned direction, Stream* stream) {
  return later(stream, [&] {
    return copyWork(inArray(to, {x, y, 0}, {width, height}), rows(from, pitch), {width, height},
                    direction);
  });
}
HIPIFY_EXPORT Status hipMemcpy2DToArray(Array* to, size_t x, size_t y, const void* from,
                                        size_t pitch, size_t width, size_t height,
                                        unsigned direction) {
  return waited(hipMemcpy2DToArrayAsync(to, x, y, from, pitch, width, height, direction, nullptr));
}
HIPIFY_EXPORT Status hipMemcpy2DFromArrayAsync(void* to, size_t pitch, const Array* from, size_t x,
                                               size_t y, size_t width, size_t height,
                                               unsigned direction, Stream* stream) {
  return later(stream, [&] {
    return copyWork(rows(to, pitch), inArray(from, {x, y, 0}, {width, height}), {width, height},
                    direction);
  });
}
HIPIFY_EXPORT Status hipMemcpy2DFromArray(void* to, size_t pitch, const Array* from, size_t x,
                                          size_t y, size_t width, size_t height,
                                          unsigned direction) {
  return waited(
      hipMemcpy2DFromArrayAsync(to, pitch, from, x, y, width, height, direction, nullptr));
}
HIPIFY_EXPORT Status hipMemcpyToArray(Array* to, size_t x, size_t y, const void* from, size_t size,
                                      unsigned direction) {
  return waited(
      later(nullptr, [&] { return copyWork(runInArray(to, x, y), from, size, direction); }));
}
HIPIFY_EXPORT Status hipMemcpyFromArray(void* to, const Array* from, size_t x, size_t y,
                                        size_t size, unsigned direction) {
  return waited(
      later(nullptr, [&] { return copyWork(to, runInArray(from, x, y), size, direction); }));
}

HIPIFY_EXPORT Status hipMemcpyToSymbolAsync(const void* symbol, const void* from, size_t size,
                                            size_t offset, unsigned direction, Stream* stream) {
  return later(stream,
               [&] { return copyWork(inVariable(symbol, offset, size), from, size, direction); });
}
HIPIFY_EXPORT Status hipMemcpyToSymbol(const void* symbol, const void* from, size_t size,
                                       size_t offset, unsigned direction) {
  return waited(hipMemcpyToSymbolAsync(symbol, from, size, offset, direction, nullptr));
}
HIPIFY_EXPORT Status hipMemcpyFromSymbolAsync(void* to, const void* symbol, size_t size,
                                              size_t offset, unsigned direction, Stream* stream) {
  return later(stream,
               [&] { return copyWork(to, inVariable(symbol, offset, size), size, direction); });
}
HIPIFY_EXPORT Status hipMemcpyFromSymbol(void* to, const void* symbol, size_t size, size_t offset,
                                         unsigned direction) {
  return waited(hipMemcpyFromSymbolAsync(to, symbol, size, offset, direction, nullptr));
}
HIPIFY_EXPORT Status hipGetSymbolAddress(void** address, const void* symbol) {
  return api([&] { given(address) = inVariable(symbol, 0, 0); });
}
HIPIFY_EXPORT Status hipGetSymbolSize(size_t* size, const void* symbol) {
  return api([&] {
    require(findVariable(symbol) != nullptr, Status::InvalidSymbol);
    given(size) = findVariable(symbol)->size;
  });
}

HIPIFY_EXPORT Status hipMemset3DAsync(PitchedPointer to, int value, Extent extent, Stream* stream) {
  return later(stream, [&] { return fillWork(to, value, 1, extent); });
}
HIPIFY_EXPORT Status hipMemset3D(PitchedPointer to, int value, Extent extent) {
  return hipMemset3DAsync(to, value, extent, nullptr);
}
HIPIFY_EXPORT Status hipMemset2DAsync(void* to, size_t pitch, int value, size_t width,
                                      size_t height, Stream* stream) {
  return hipMemset3DAsync(rows(to, pitch), value, {width, height}, stream);
}
HIPIFY_EXPORT Status hipMemset2D(void* to, size_t pitch, int value, size_t width, size_t height) {
  return hipMemset2DAsync(to, pitch, value, width, height, nullptr);
}
HIPIFY_EXPORT Status hipMemsetAsync(void* to, int value, size_t size, Stream* stream) {
  return hipMemset2DAsync(to, size, value, size, 1, stream);
}
HIPIFY_EXPORT Status hipMemset(void* to, int value, size_t size) {
  return hipMemsetAsync(to, value, size, nullptr);
}
HIPIFY_EXPORT Status hipMemsetD8Async(void* to, uint8_t value, size_t count, Stream* stream) {
  return later(stream, [&] {
    return fillWork(rows(to, count * sizeof value), value, sizeof value, {count});
  });
}
HIPIFY_EXPORT Status hipMemsetD8(void* to, uint8_t value, size_t count) {
  return hipMemsetD8Async(to, value, count, nullptr);
}
HIPIFY_EXPORT Status hipMemsetD16Async(void* to, uint16_t value, size_t count, Stream* stream) {
  return later(stream, [&] {
    return fillWork(rows(to, count * sizeof value), value, sizeof value, {count});
  });
}
HIPIFY_EXPORT Status hipMemsetD16(void* to, uint16_t value, size_t count) {
  return hipMemsetD16Async(to, value, count, nullptr);
}
HIPIFY_EXPORT Status hipMemsetD32Async(void* to, uint32_t value, size_t count, Stream* stream) {
  return later(stream, [&] {
    return fillWork(rows(to, count * sizeof value), value, sizeof value, {count});
  });
}
HIPIFY_EXPORT Status hipMemsetD32(void* to, uint32_t value, size_t count) {
  return hipMemsetD32Async(to, value, count, nullptr);
}

}  // namespace hipify::emulate
