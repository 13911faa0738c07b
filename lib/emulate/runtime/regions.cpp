#include "emulate/runtime/regions.h"

#include <cerrno>
#include <cstring>
#include <map>

#include <sys/mman.h>

#include "emulate/runtime/limits.h"
#include "emulate/runtime/stop.h"

namespace hipify::emulate {
namespace {

constexpr size_t kPage = 4096;
constexpr size_t kGap = 16 * kPage;
constexpr size_t kArenaSize = size_t{1} << 38;

std::map<uintptr_t, Region> regions;
uintptr_t arena = 0;
uintptr_t cursor = 0;
size_t allocated = 0;

size_t wholePages(size_t size) { return (size + kPage - 1) / kPage * kPage; }

/// The first free address from `from` on, or 0.
uintptr_t findRoom(uintptr_t from, size_t size) {
  for (auto next = regions.lower_bound(from); from + size + kGap <= arena + kArenaSize; ++next) {
    if (next == regions.end() || from + size + kGap <= next->first) return from;
    from = next->first + wholePages(next->second.size) + kGap;
  }
  return 0;
}

std::string describe(const Region& region) {
  const std::string size = " of " + std::to_string(region.size) + " bytes";
  return (region.name ? "the variable " + demangled(region.name) : "an allocation") + size;
}

}  // namespace

char* reserve(uintptr_t address, size_t size) {
  const int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
  void* memory = mmap(pointerTo(address), size, PROT_READ | PROT_WRITE, flags, -1, 0);
  if (memory == MAP_FAILED || (address && addressOf(memory) != address)) {
    stop("cannot reserve " + std::to_string(size >> 20) +
         " MiB of addresses: " + (memory == MAP_FAILED ? std::strerror(errno) : "they are in use"));
  }
  return static_cast<char*>(memory);
}

void* allocate(size_t size, MemoryKind kind, unsigned flags) {
  if (size > limits::kMemoryBytes - allocated) return nullptr;
  if (!arena) {
    arena = addressOf(reserve(0, kArenaSize));
    cursor = arena + kGap;
  }
  uintptr_t begin = findRoom(cursor, wholePages(size));
  if (!begin) begin = findRoom(arena + kGap, wholePages(size));
  if (!begin) return nullptr;
  cursor = begin + wholePages(size) + kGap;
  allocated += size;
  addRegion({begin, size, kind, flags});
  return pointerTo(begin);
}

size_t allocatedBytes() { return allocated; }

void addRegion(const Region& region) { regions.insert_or_assign(region.begin, region); }

void removeRegion(const Region& region) {
  const uintptr_t begin = region.begin;
  if (isInArena(pointerTo(begin))) {
    madvise(pointerTo(begin), wholePages(region.size), MADV_DONTNEED);
    allocated -= region.size;
  }
  regions.erase(begin);
}

void removeAllButVariables() {
  for (auto next = regions.begin(); next != regions.end();) {
    const Region& region = next++->second;
    if (!region.name) removeRegion(region);
  }
}

Region* regionAt(const void* address) {
  auto after = regions.upper_bound(addressOf(address));
  if (after == regions.begin()) return nullptr;
  Region& region = (--after)->second;
  return region.holds(addressOf(address), 1) ? &region : nullptr;
}

bool isInArena(const void* address) { return arena && addressOf(address) - arena < kArenaSize; }

std::string describeStray(uintptr_t address) {
  if (address < kPage) return "through a null pointer";
  const bool isAllocatable = isInArena(pointerTo(address));
  const size_t near = isAllocatable ? kGap / 2 : 256;
  const auto after = regions.upper_bound(address);
  if (after != regions.begin()) {
    const Region& region = std::prev(after)->second;
    if (address - region.begin < region.size + near) {
      return "at offset " + std::to_string(address - region.begin) + " of " + describe(region);
    }
  }
  if (after != regions.end() && after->first - address < near) {
    return "at offset -" + std::to_string(after->first - address) + " of " +
           describe(after->second);
  }
  return isAllocatable ? "in memory that was freed or never allocated"
                       : "at " + hexadecimal(address) + ", which is the host's memory or none";
}

}  // namespace hipify::emulate
