#include "emulate/runtime/device/fiber.h"

#include <vector>

#include <sys/mman.h>

#include "emulate/abi.h"
#include "emulate/runtime/regions.h"
#include "emulate/runtime/stop.h"

// swapcontext makes a system call, and a kernel switches millions of times. The jump at the end is
// predicted, where a return would not be.
asm(R"(
  .pushsection .text
  .globl hipifySwitchFiber
  .hidden hipifySwitchFiber
  .type hipifySwitchFiber, @function
hipifySwitchFiber:
  push %rbp
  push %rbx
  push %r12
  push %r13
  push %r14
  push %r15
  mov %rsp, (%rdi)
  mov %rsi, %rsp
  mov %rdx, %rax
  pop %r15
  pop %r14
  pop %r13
  pop %r12
  pop %rbx
  pop %rbp
  pop %rcx
  jmp *%rcx
  .size hipifySwitchFiber, . - hipifySwitchFiber
  .popsection
)");

namespace hipify::emulate {
namespace {

constexpr size_t kGuardBytes = 4096;
constexpr size_t kSavedRegisters = 6;

std::vector<char*> returned;
size_t made = 0;

}  // namespace

size_t freeStacks() { return abi::kWindowBytes / kStackBytes - made + returned.size(); }

char* takeStack() {
  if (!returned.empty()) {
    char* stack = returned.back();
    returned.pop_back();
    return stack;
  }
  if (made == 0) {
    madvise(reserve(abi::kPrivateWindow, abi::kWindowBytes), abi::kWindowBytes, MADV_NOHUGEPAGE);
  }
  char* stack = pointerTo(abi::kPrivateWindow + made++ * kStackBytes);
  if (mprotect(stack, kGuardBytes, PROT_NONE) != 0) stop("cannot make a stack for another thread");
  return stack;
}

void returnStack(char* stack) { returned.push_back(stack); }

bool isStackGuard(uintptr_t address) {
  const uintptr_t offset = address - abi::kPrivateWindow;
  return offset < abi::kWindowBytes && offset % kStackBytes < kGuardBytes;
}

Context newFiber(char* stack, void (*entry)()) {
  // Stacks whose tops were aligned alike would all fall into the same sets of the cache.
  const size_t stagger = addressOf(stack) / kStackBytes % 13 * 256;
  void** top = reinterpret_cast<void**>(stack + kStackBytes - stagger);
  top[-1] = nullptr;
  top[-2] = reinterpret_cast<void*>(entry);
  return static_cast<Context>(top - 2 - kSavedRegisters);
}

}  // namespace hipify::emulate
