// PTX's `mbarrier` within one block, from hipify-cpp. The word is that of `cuda::barrier`.
#ifndef HIPIFY_COMPAT_PTX_MBARRIER_H
#define HIPIFY_COMPAT_PTX_MBARRIER_H

#if defined(__HIPCC__)

#ifndef HIPIFY_COMPAT_PTX_H
#include "hipify_compat_ptx.h"
#endif
#ifndef HIPIFY_COMPAT_PHASES_H
#include "hipify_compat_phases.h"
#endif

HIPIFY_PTX_BEGIN
namespace hipify_ptx {

namespace phases = hipify_cuda::phases;

template <Qualifier... Qs>
__device__ inline void mbarrier_init(Address address, u32 count) {
  phases::init(locate<u64, Qs...>(address), count);
}

template <Qualifier... Qs>
__device__ inline u64 mbarrier_arrive(Address address, u32 count = 1) {
  return phases::arrive<hipify_cuda::thread_scope_block>(locate<u64, Qs...>(address), count);
}

template <Qualifier... Qs>
__device__ inline u64 mbarrier_arrive_drop(Address address, u32 count = 1) {
  return phases::arrive<hipify_cuda::thread_scope_block>(locate<u64, Qs...>(address), count, count);
}

// `try_wait` may return at once too, so it is the same.
template <Qualifier... Qs>
__device__ inline bool mbarrier_test_parity(Address address, u32 parity) {
  return phases::has_passed<hipify_cuda::thread_scope_block>(locate<u64, Qs...>(address),
                                                             parity & 1);
}

template <Qualifier... Qs>
__device__ inline bool mbarrier_test(Address address, u64 token) {
  return mbarrier_test_parity<Qs...>(address, phases::parity_of(token));
}

__device__ inline u32 mbarrier_pending_count(u64 token) { return phases::pending_of(token); }

}  // namespace hipify_ptx
HIPIFY_PTX_END

#endif
#endif  // HIPIFY_COMPAT_PTX_MBARRIER_H
