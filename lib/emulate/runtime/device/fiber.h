// Stacks for lanes, and the switch between them.
#pragma once

#include <cstddef>
#include <cstdint>

namespace hipify::emulate {

/// Where a fiber that is not running goes on.
using Context = void*;

/// Suspends the caller in `from`. In the fiber `to`, the call that suspended it returns `value`.
extern "C" uint64_t hipifySwitchFiber(Context* from, Context to, uint64_t value);

/// Twice the private memory that a lane can have on the GPU, for the host's frames. The number of
/// pages is odd, which spreads the stacks over the processor's TLB.
constexpr size_t kStackBytes = size_t{65} << 12;

/// Stacks lie in abi::kPrivateWindow, each above a page that faults.
size_t freeStacks();
char* takeStack();
void returnStack(char* stack);
bool isStackGuard(uintptr_t address);

/// `entry` must not return.
Context newFiber(char* stack, void (*entry)());

}  // namespace hipify::emulate
