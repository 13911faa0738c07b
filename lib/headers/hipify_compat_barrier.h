// libcu++'s barriers, latches and semaphores, from hipify-cpp.
//
// A wait spins. Lanes run in step, so it ends only if what it waits for is done by another
// wavefront, or earlier in the program.
#ifndef HIPIFY_COMPAT_BARRIER_H
#define HIPIFY_COMPAT_BARRIER_H

#ifndef HIPIFY_COMPAT_PHASES_H
#include "hipify_compat_phases.h"
#endif

#include <chrono>

namespace hipify_cuda {
namespace details {

// Tests until the test passes, or for at least that long.
template <class Test, class Rep, class Period>
HIPIFY_PORTABLE inline bool poll_for(Test test, const std::chrono::duration<Rep, Period>& time) {
#if defined(__HIP_DEVICE_COMPILE__) || defined(__MUSA_ARCH__)
  // A turn takes longer than this on any GPU, whose clocks have no common rate.
  constexpr double kTurnNanoseconds = 16;
  double left = std::chrono::duration<double, std::nano>(time).count();
  for (; left > 0; left -= kTurnNanoseconds) {
#else
  for (const auto end = std::chrono::steady_clock::now() + time;
       std::chrono::steady_clock::now() < end;) {
#endif
    if (test()) return true;
    pause();
  }
  return test();
}

// Takes no room unless there is a function.
template <class Function>
struct Completion {
  Completion() = default;
  HIPIFY_PORTABLE constexpr explicit Completion(Function function) : function_(function) {}
  HIPIFY_PORTABLE void complete() { function_(); }
  Function function_;
};
template <>
struct Completion<NoCompletion> {
  Completion() = default;
  HIPIFY_PORTABLE constexpr explicit Completion(NoCompletion) {}
  HIPIFY_PORTABLE void complete() {}
};

}  // namespace details

template <thread_scope Scope, class Function = details::NoCompletion>
class barrier : details::Completion<Function> {
  using Completion = details::Completion<Function>;

 public:
  using arrival_token = std::uint64_t;

  barrier() = default;
  HIPIFY_PORTABLE constexpr barrier(std::ptrdiff_t count, Function function = Function())
      : Completion(function), word_(phases::fresh(count)) {}
  barrier(const barrier&) = delete;
  barrier& operator=(const barrier&) = delete;

  HIPIFY_PORTABLE friend void init(barrier* self, std::ptrdiff_t count,
                                   Function function = Function()) {
    const barrier made(count, function);
    __builtin_memcpy(static_cast<void*>(self), &made, sizeof made);
  }
  HIPIFY_PORTABLE static constexpr std::ptrdiff_t(max)() { return phases::kMostArrivals; }

  HIPIFY_PORTABLE arrival_token arrive(std::ptrdiff_t count = 1) { return leave(count, 0); }
  HIPIFY_PORTABLE void arrive_and_drop() { leave(1, 1); }
  HIPIFY_PORTABLE void arrive_and_wait() { wait(arrive()); }
  HIPIFY_PORTABLE void wait(arrival_token token) const { wait_parity(phases::parity_of(token)); }
  HIPIFY_PORTABLE void wait_parity(bool parity) const { phases::wait<Scope>(&word_, parity); }

  template <class Duration>
  HIPIFY_PORTABLE bool try_wait_for(arrival_token token, const Duration& time) const {
    return try_wait_parity_for(phases::parity_of(token), time);
  }
  template <class Duration>
  HIPIFY_PORTABLE bool try_wait_parity_for(bool parity, const Duration& time) const {
    return details::poll_for([&] { return phases::has_passed<Scope>(&word_, parity); }, time);
  }

 private:
  HIPIFY_PORTABLE arrival_token leave(std::ptrdiff_t count, unsigned dropped) {
    return phases::arrive<Scope>(&word_, static_cast<unsigned>(count), dropped,
                                 [this] { this->complete(); });
  }

  std::uint64_t word_;
};

namespace device {
HIPIFY_PORTABLE inline std::uint64_t* barrier_native_handle(barrier<thread_scope_block>& object) {
  return reinterpret_cast<std::uint64_t*>(&object);
}
}  // namespace device

template <thread_scope Scope>
class latch {
 public:
  HIPIFY_PORTABLE constexpr latch(std::ptrdiff_t count) : left_(count) {}
  HIPIFY_PORTABLE static constexpr std::ptrdiff_t(max)() { return PTRDIFF_MAX; }

  HIPIFY_PORTABLE void count_down(std::ptrdiff_t count = 1) {
    left_.fetch_sub(count, memory_order_release);
  }
  HIPIFY_PORTABLE bool try_wait() const { return left_.load(memory_order_acquire) == 0; }
  HIPIFY_PORTABLE void wait() const {
    while (!try_wait()) details::pause();
  }
  HIPIFY_PORTABLE void arrive_and_wait(std::ptrdiff_t count = 1) { count_down(count), wait(); }

 private:
  atomic<std::ptrdiff_t, Scope> left_;
};

template <thread_scope Scope, std::ptrdiff_t Most = INT32_MAX>
class counting_semaphore {
 public:
  HIPIFY_PORTABLE constexpr counting_semaphore(std::ptrdiff_t count = 0) : free_(count) {}
  HIPIFY_PORTABLE static constexpr std::ptrdiff_t(max)() { return Most; }

  HIPIFY_PORTABLE void release(std::ptrdiff_t count = 1) {
    free_.fetch_add(count, memory_order_release);
  }
  HIPIFY_PORTABLE bool try_acquire() {
    std::ptrdiff_t seen = free_.load(memory_order_relaxed);
    while (seen > 0 && !free_.compare_exchange_weak(seen, seen - 1, memory_order_acquire)) continue;
    return seen > 0;
  }
  HIPIFY_PORTABLE void acquire() {
    while (!try_acquire()) details::pause();
  }
  template <class Duration>
  HIPIFY_PORTABLE bool try_acquire_for(const Duration& time) {
    return details::poll_for([this] { return try_acquire(); }, time);
  }

 private:
  atomic<std::ptrdiff_t, Scope> free_;
};

template <thread_scope Scope>
using binary_semaphore = counting_semaphore<Scope, 1>;

}  // namespace hipify_cuda

namespace hipify_std {

template <class Function = hipify_cuda::details::NoCompletion>
using barrier = hipify_cuda::barrier<hipify_cuda::thread_scope_system, Function>;
using latch = hipify_cuda::latch<hipify_cuda::thread_scope_system>;
template <std::ptrdiff_t Most = INT32_MAX>
using counting_semaphore = hipify_cuda::counting_semaphore<hipify_cuda::thread_scope_system, Most>;
using binary_semaphore = counting_semaphore<1>;

}  // namespace hipify_std

#endif  // HIPIFY_COMPAT_BARRIER_H
