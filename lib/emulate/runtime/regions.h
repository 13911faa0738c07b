// The memory that kernels may use, besides their shared and private memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace hipify::emulate {

enum class MemoryKind { Device, Heap, Managed, Pinned, Registered, Variable };

struct Region {
  uintptr_t begin;
  size_t size;
  MemoryKind kind;
  unsigned flags = 0;
  /// Of a variable.
  const char* name = nullptr;

  bool holds(uintptr_t address, size_t bytes) const {
    return bytes <= size && address - begin <= size - bytes;
  }
};

inline uintptr_t addressOf(const void* pointer) { return reinterpret_cast<uintptr_t>(pointer); }
inline char* pointerTo(uintptr_t address) {
  return reinterpret_cast<char*>(address);  // NOLINT(performance-no-int-to-ptr)
}

/// Gives zeroed memory, or null if the GPU is full. Addresses are not soon used again, and there is
/// a gap after each allocation, so that stray accesses are seen.
void* allocate(size_t size, MemoryKind kind, unsigned flags = 0);
size_t allocatedBytes();

/// For memory that something else owns.
void addRegion(const Region& region);
/// Frees the memory if `allocate` gave it.
void removeRegion(const Region& region);
void removeAllButVariables();

Region* regionAt(const void* address);
/// Whether the address is where allocations are made, be it allocated now or not.
bool isInArena(const void* address);

/// Such as "at offset 68 of an allocation of 64 bytes".
std::string describeStray(uintptr_t address);

/// Maps memory that costs nothing until it is touched, or stops. An address of 0 means any.
char* reserve(uintptr_t address, size_t size);

}  // namespace hipify::emulate
