// PTX's instructions among the threads of a warp or a block, from hipify-cpp.
#ifndef HIPIFY_COMPAT_PTX_WARP_H
#define HIPIFY_COMPAT_PTX_WARP_H

#if defined(__HIPCC__)

#ifndef HIPIFY_COMPAT_PTX_H
#include "hipify_compat_ptx.h"
#endif
#ifndef HIPIFY_COMPAT_WARP_H
#include "hipify_compat_warp.h"
#endif

HIPIFY_PTX_BEGIN
namespace hipify_ptx {

// Gives the value, and whether its lane was in range. `bounds` holds the last lane of a segment in
// its low byte, and the bits that name the segment in the next.
HIPIFY_INSTRUCTION Vector<T, 2> shfl_checked(In<T> value, u32 lane, u32 bounds, u32 = ~0u) {
  const s32 self = hipify_compat::lane_id(), step = lane & 31, segment = bounds >> 8 & 31;
  const s32 limit = (self & segment) | (bounds & 31 & ~segment);
  const s32 from = has<Qs...>(up)     ? self - step
                   : has<Qs...>(down) ? self + step
                   : has<Qs...>(bfly) ? self ^ step
                                      : (self & segment) | (step & ~segment);
  const bool inside = has<Qs...>(up) ? from >= limit : from <= limit;
  return {{hipify_compat::read_lane(value.value, inside ? from : self), inside}};
}
HIPIFY_INSTRUCTION T shfl(In<T> value, u32 lane, u32 bounds, u32 = ~0u) {
  return shfl_checked<T, Qs...>(value, lane, bounds)[0];
}

template <Qualifier Mode>
__device__ inline bool vote(bool p, u32 mask = ~0u) {
  return Mode == all   ? hipify_all_sync(mask, p)
         : Mode == any ? hipify_any_sync(mask, p)
                       : hipify_uni_sync(mask, p);
}
__device__ inline u32 ballot(bool p, u32 mask = ~0u) { return hipify_compat::vote(mask, p); }
__device__ inline u32 activemask() { return ballot(true); }
__device__ inline void bar_warp(u32 mask) { hipify_syncwarp(mask); }

HIPIFY_INSTRUCTION u32 match_any(In<T> value, u32 mask) {
  return hipify_compat::lanes_matching(mask, value.value);
}
HIPIFY_INSTRUCTION u32 match_all(In<T> value, u32 mask) {
  const u32 lanes = match_any<T>(value, mask);
  return lanes == ballot(true, mask) ? lanes : 0;
}
HIPIFY_INSTRUCTION Vector<u32, 2> match_all_checked(In<T> value, u32 mask) {
  const u32 lanes = match_all<T>(value, mask);
  return {{lanes, lanes != 0}};
}

HIPIFY_INSTRUCTION T redux(In<T> value, u32 mask) {
  return hipify_compat::reduce_lanes(mask, value.value, [](T a, T b) -> T {
    if (has<Qs...>(min_, max_)) return (a < b) == has<Qs...>(min_) ? a : b;
    if (has<Qs...>(add_)) return u32(a) + u32(b);
    return has<Qs...>(and_) ? a & b : has<Qs...>(or_) ? a | b : a ^ b;
  });
}

// Gives the first lane of the mask, and whether this is that lane.
__device__ inline Vector<u32, 2> elect(u32 mask) {
  const u32 leader = __builtin_ctz(ballot(true, mask));
  return {{leader, leader == hipify_compat::lane_id()}};
}

// A barrier for the whole block is the hardware's one barrier, whatever its number.
__device__ inline void bar_sync(u32) { __syncthreads(); }
template <Qualifier... Qs>
__device__ inline u32 bar_red(u32, bool p) {
  return has<Qs...>(and_)  ? __syncthreads_and(p)
         : has<Qs...>(or_) ? __syncthreads_or(p)
                           : __syncthreads_count(p);
}

__device__ u64 dispatch_id() __asm__("llvm.amdgcn.dispatch.id");

// A barrier for part of a block is a word of shared memory. Its low 12 bits count the threads that
// have come, and the next 12 the rounds. Nothing clears shared memory, so the rest marks the launch
// and the block, and a word with another mark counts as new.
template <class = void>
__device__ inline u64* barrier_word(u32 id) {
  __shared__ u64 words[16];
  return &words[id % 16];
}

// Gives the word as it stands during this round, less the count.
template <class = void>
__device__ inline u64 bar_arrive(u32 id, u32 threads) {
  const u64 block = (u64(blockIdx.z) * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  const u64 mark = ((dispatch_id() << 32) + block + 1) * 0x9e3779b97f4a7c15 >> 24;
  const Vector<u32, 2> leader = elect(~0u);
  u64* const word = barrier_word(id);
  u64 current = 0;
  release_fence<cta>();
  if (leader[1]) {
    u64 old = ld<u64, relaxed, cta>(word), next;
    do {
      current = old >> 24 == mark ? old : mark << 24;
      const bool is_last = (current & 0xfff) + 32 >= threads;
      next = is_last ? mark << 24 | ((current + 0x1000) & 0xfff000) : current + 32;
    } while (!__hip_atomic_compare_exchange_strong(word, &old, next, __ATOMIC_RELAXED,
                                                   __ATOMIC_RELAXED, scope<cta>()));
  }
  return hipify_compat::read_lane(current, leader[0]) >> 12;
}

template <class = void>
__device__ inline void bar_sync(u32 id, u32 threads) {
  const u64 current = bar_arrive(id, threads);
  while (ld<u64, relaxed, cta>(barrier_word(id)) >> 12 == current) __builtin_amdgcn_s_sleep(1);
  acquire_fence<cta>();
}

// The dispatch packet holds the size of a block's shared memory, at byte 28.
__device__ inline u32 total_smem_size() { return ((const u32*)__builtin_amdgcn_dispatch_ptr())[7]; }
__device__ inline u32 dynamic_smem_size() {
  return total_smem_size() - __builtin_amdgcn_groupstaticsize();
}

}  // namespace hipify_ptx
HIPIFY_PTX_END

#endif
#endif  // HIPIFY_COMPAT_PTX_WARP_H
