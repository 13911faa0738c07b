// A barrier at which threads arrive and wait in separate steps, in one word, from hipify-cpp.
//
// It has the layout of the word that stands for PTX's `mbarrier`. From the lowest bit: 20 for the
// arrivals that this phase still needs, 20 for those that each phase needs, 23 for the bytes that
// are under way, and one for the phase's parity.
#ifndef HIPIFY_COMPAT_PHASES_H
#define HIPIFY_COMPAT_PHASES_H

#ifndef HIPIFY_COMPAT_ATOMIC_H
#include "hipify_compat_atomic.h"
#endif

namespace hipify_cuda {
namespace details {
struct NoCompletion {
  HIPIFY_PORTABLE void operator()() const {}
};
}  // namespace details

namespace phases {

constexpr unsigned long long kMostArrivals = (1u << 20) - 1;

HIPIFY_PORTABLE constexpr unsigned long long fresh(unsigned long long count) {
  return count << 20 | count;
}
HIPIFY_PORTABLE constexpr bool parity_of(unsigned long long token) { return token >> 63; }
HIPIFY_PORTABLE constexpr unsigned pending_of(unsigned long long token) {
  return token & kMostArrivals;
}

template <class Word>
HIPIFY_PORTABLE inline void init(Word* word, unsigned count) {
  *word = fresh(count);
}

// Returns the word as it was, which serves as a token. Later phases need `dropped` fewer arrivals.
template <thread_scope Scope, class Word, class Completion = details::NoCompletion>
HIPIFY_PORTABLE inline Word arrive(Word* word, unsigned count = 1, unsigned long long dropped = 0,
                                   Completion&& complete = Completion()) {
  const atomic_ref<Word, Scope> state(*word);
  const Word old = state.fetch_sub(dropped << 20 | count, memory_order_acq_rel);
  if (pending_of(old) == count && old << 1 >> 41 == 0) {
    complete();
    state.fetch_add((1ull << 63) + pending_of(old >> 20) - dropped, memory_order_release);
  }
#ifdef __HIP_DEVICE_COMPILE__
  // The last lane must end the phase before the others of its wavefront begin to wait for that.
  __builtin_amdgcn_wave_barrier();
#endif
  return old;
}

// Whether the phase with that parity is over.
template <thread_scope Scope, class Word>
HIPIFY_PORTABLE inline bool has_passed(const Word* word, bool parity) {
  return parity_of(atomic_ref<const Word, Scope>(*word).load(memory_order_acquire)) != parity;
}

template <thread_scope Scope, class Word>
HIPIFY_PORTABLE inline void wait(const Word* word, bool parity) {
  while (!has_passed<Scope>(word, parity)) details::pause();
}

}  // namespace phases
}  // namespace hipify_cuda

#endif  // HIPIFY_COMPAT_PHASES_H
