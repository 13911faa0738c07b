#include "emulate/runtime/device/checks.h"

#include <csignal>
#include <string>
#include <vector>

#include "emulate/runtime/device/wavefront.h"
#include "emulate/runtime/regions.h"
#include "emulate/runtime/stop.h"

namespace hipify::emulate {
namespace {

/// The accesses that remember a range, which may be freed later.
std::vector<abi::Access*> remembering;

struct sigaction programsHandler;
stack_t programsSignalStack;
thread_local bool runsKernel = false;

void forgetRanges() {
  for (abi::Access* access : remembering) access->count = 0;
  remembering.clear();
}

/// Gives the region that allows the access.
Region allowing(const char* where, uintptr_t address, uint64_t size, bool writes) {
  const Region shared{abi::kSharedWindow, running.sharedBytes};
  const Region stacks{abi::kPrivateWindow, abi::kWindowBytes};
  if (shared.holds(address, size)) return shared;
  if (stacks.holds(address, size)) return stacks;
  const Region* region = regionAt(pointerTo(address));
  if (region && region->holds(address, size)) return *region;
  const auto offset = static_cast<int64_t>(address - abi::kSharedWindow);
  const bool isNearShared =
      address - (abi::kSharedWindow - abi::kWindowBytes) < 2 * abi::kWindowBytes;
  stopThread(where,
             std::string("an access outside device memory: a ") + (writes ? "write" : "read") +
                 " of " + std::to_string(size) + " bytes " +
                 (isNearShared ? "at offset " + std::to_string(static_cast<int32_t>(offset)) +
                                     " of the block's " + std::to_string(shared.size) +
                                     " bytes of shared memory"
                               : describeStray(address)));
}

void onFault(int /*signal*/, siginfo_t* fault, void* /*context*/) {
  if (!runsKernel) {
    sigaction(SIGSEGV, &programsHandler, nullptr);
    return;
  }
  stopThread(running.kernel->where,
             isStackGuard(addressOf(fault->si_addr))
                 ? "the thread's stack overflowed its " + std::to_string(kStackBytes >> 10) + " KiB"
                 : "an access that the memory at " + hexadecimal(addressOf(fault->si_addr)) +
                       " does not allow, such as a write to a constant");
}

[[gnu::noinline]] void checkAndRemember(abi::Access& access, uintptr_t address) {
  const Region region = allowing(access.where, address, access.size, access.writes);
  if (access.count == 0) remembering.push_back(&access);
  access.begin = region.begin;
  access.count = region.size - access.size + 1;
}

}  // namespace

void beginChecking() {
  static char signalStack[256 << 10];
  const stack_t stack{.ss_sp = signalStack, .ss_size = sizeof signalStack};
  struct sigaction handler{};
  handler.sa_sigaction = onFault;
  handler.sa_flags = SA_SIGINFO | SA_ONSTACK;
  sigaltstack(&stack, &programsSignalStack);
  sigaction(SIGSEGV, &handler, &programsHandler);
  runsKernel = true;
}

void endChecking() {
  runsKernel = false;
  sigaction(SIGSEGV, &programsHandler, nullptr);
  sigaltstack(&programsSignalStack, nullptr);
  forgetRanges();
}

void checkRange(const char* where, const void* address, uint64_t size, bool writes) {
  if (size > 0) allowing(where, addressOf(address), size, writes);
}

HIPIFY_EXPORT void __hipify_check(abi::Access* access, uintptr_t address) {
  if (address - access->begin >= access->count) checkAndRemember(*access, address);
}

HIPIFY_EXPORT void __hipify_check_range(const char* where, const void* address, uint64_t size,
                                        uint32_t writes) {
  checkRange(where, address, size, writes);
}

HIPIFY_EXPORT void* __hipify_allocate(const char* /*where*/, uint64_t size) {
  return size == 0 ? nullptr : allocate(size, MemoryKind::Heap);
}

HIPIFY_EXPORT void __hipify_deallocate(const char* where, uintptr_t address) {
  if (address == 0) return;
  const Region* region = regionAt(pointerTo(address));
  if (!region || region->begin != address || region->kind != MemoryKind::Heap) {
    stopThread(where, "free of memory that no kernel allocated, or that is already free");
  }
  removeRegion(*region);
  forgetRanges();
}

}  // namespace hipify::emulate
