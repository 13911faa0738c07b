// Copies and fills. Each is of a box of bytes: rows, in slices.
#pragma once

#include <cstddef>
#include <cstdint>

#include "emulate/runtime/host/graphs.h"

namespace hipify::emulate {

struct Extent {
  size_t width;
  size_t height = 1;
  size_t depth = 1;
};

struct PitchedPointer {
  char* start;
  size_t pitch;
  size_t width;
  size_t height;
};

struct Array;

struct CopyParameters {
  struct Side {
    Array* array;
    Extent position;
    PitchedPointer pointer;
  };
  Side from;
  Side to;
  Extent extent;
  unsigned direction;
};

Work copyWork(void* to, const void* from, size_t size, unsigned direction);
Work copyWork(const CopyParameters& parameters);
/// The extent counts elements, of 1, 2 or 4 bytes.
Work fillWork(const PitchedPointer& to, uint32_t value, size_t elementSize, Extent extent);

/// The address of that range of a device variable.
char* inVariable(const void* handle, size_t offset, size_t size);

}  // namespace hipify::emulate
