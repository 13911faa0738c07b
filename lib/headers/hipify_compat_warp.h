// CUDA's warp functions for HIP, from hipify-cpp.
//
// A warp has 32 lanes and a mask has 32 bits on every GPU: a 64-lane wavefront is two warps.
// Each function is a template, so that a project's own function of the same name wins.
#ifndef HIPIFY_COMPAT_WARP_H
#define HIPIFY_COMPAT_WARP_H

#ifndef __HIPCC_RTC__
#include <hip/hip_runtime.h>
#endif

__attribute__((unused)) constexpr int hipify_warp_size = 32;

#if defined(__HIPCC__)

namespace hipify_compat {

__device__ inline unsigned lane_id() { return __lane_id() & 31u; }

// The lane of the wavefront at which this thread's warp starts: 0 or 32.
__device__ inline unsigned warp_start() { return __lane_id() & 32u; }

__device__ inline unsigned lanemask_eq() { return 1u << lane_id(); }
__device__ inline unsigned lanemask_lt() { return lanemask_eq() - 1u; }
__device__ inline unsigned lanemask_le() { return lanemask_lt() | lanemask_eq(); }
__device__ inline unsigned lanemask_gt() { return ~lanemask_le(); }
__device__ inline unsigned lanemask_ge() { return ~lanemask_lt(); }

// The running lanes of this warp that are in `mask` and pass true.
__device__ inline unsigned vote(unsigned mask, bool predicate) {
  return static_cast<unsigned>(__ballot64(predicate) >> warp_start()) & mask;
}

// Passes each 32-bit word of `value` through `exchange`.
template <class T, class Exchange>
__device__ inline T exchange_words(T value, Exchange exchange) {
  int words[(sizeof(T) + 3) / 4] = {};
  __builtin_memcpy(words, &value, sizeof(T));
  for (int& word : words) word = exchange(word);
  __builtin_memcpy(static_cast<void*>(&value), words, sizeof(T));
  return value;
}

template <class T>
__device__ inline T read_lane(T value, unsigned lane) {
  const int address = static_cast<int>((warp_start() | (lane & 31u)) * 4u);
  return exchange_words(value,
                        [=](int word) { return __builtin_amdgcn_ds_bpermute(address, word); });
}

// CUDA shuffles a narrow integer or an enumeration as the integer that it is promoted to.
template <class T, bool = __is_integral(T) || __is_enum(T), class = void>
struct Shuffled {
  using Type = T;
};
template <class T>
struct Shuffled<T, true, decltype(void(+T()))> {
  using Type = decltype(+T());
};

// A shuffle stays within a segment of `width` lanes.
__device__ inline unsigned segment_first(int width) { return lane_id() & (32u - width); }
__device__ inline unsigned segment_last(int width) { return (lane_id() | ~(32u - width)) & 31u; }

template <class T>
__device__ inline T read_in_segment(T value, unsigned lane, int width) {
  return read_lane(value, lane <= segment_last(width) ? lane : lane_id());
}

// Values match by their bits, so 0.0 differs from -0.0 and a NaN equals itself.
template <class T>
__device__ inline unsigned lanes_matching(unsigned mask, T value) {
  static_assert(sizeof(T) <= 8, "only values of up to 64 bits can be matched");
  unsigned long long bits = 0;
  __builtin_memcpy(&bits, &value, sizeof(T));
  unsigned matching = 0;
  for (unsigned rest = vote(mask, true); rest != 0;) {
    const bool equal = read_lane(bits, __builtin_ctz(rest)) == bits;
    const unsigned lanes = vote(mask, equal);
    if (equal) matching = lanes;
    rest &= ~lanes;
  }
  return matching;
}

template <class T, class Combine>
__device__ inline T reduce_lanes(unsigned mask, T value, Combine combine) {
  unsigned rest = vote(mask, true);
  if (rest == ~0u) {
    for (unsigned step = 16; step != 0; step /= 2) {
      value = combine(value, read_lane(value, lane_id() ^ step));
    }
    return value;
  }
  T total = read_lane(value, __builtin_ctz(rest));
  while ((rest &= rest - 1) != 0) total = combine(total, read_lane(value, __builtin_ctz(rest)));
  return total;
}

}  // namespace hipify_compat

// The lanes of a wavefront run in step, so only the order of memory accesses is left to keep.
template <class = void>
__device__ inline void hipify_syncwarp(unsigned = ~0u) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

template <class = void>
__device__ inline unsigned hipify_activemask() {
  return hipify_compat::vote(~0u, true);
}

template <class = void>
__device__ inline unsigned hipify_ballot_sync(unsigned mask, int predicate) {
  return hipify_compat::vote(mask, predicate != 0);
}

template <class = void>
__device__ inline int hipify_any_sync(unsigned mask, int predicate) {
  return hipify_compat::vote(mask, predicate != 0) != 0;
}

template <class = void>
__device__ inline int hipify_all_sync(unsigned mask, int predicate) {
  return hipify_compat::vote(mask, predicate == 0) == 0;
}

template <class = void>
__device__ inline int hipify_uni_sync(unsigned mask, int predicate) {
  const unsigned agreeing = hipify_compat::vote(mask, predicate != 0);
  const unsigned running = hipify_compat::vote(mask, true);
  return agreeing == 0 || agreeing == running;
}

// Lanes that only receive often pass a variable that they never set. Unless told so, Clang takes
// that to be impossible, and removes the test that picks the lane that sets it.
// In a member function, Clang applies the mark to the argument before, so those mark two.
#define HIPIFY_MAYBE_UNSET __attribute__((maybe_undef))

#define HIPIFY_SHUFFLED typename hipify_compat::Shuffled<T>::Type

// The empty `Weak` pack ranks these below a project's own template.
template <class T, class... Weak>
__device__ inline HIPIFY_SHUFFLED hipify_shfl_sync(unsigned, HIPIFY_MAYBE_UNSET T value, int lane,
                                                   int width = 32, Weak...) {
  return hipify_compat::read_lane(value,
                                  hipify_compat::segment_first(width) | (lane & ~(32 - width)));
}

template <class T, class... Weak>
__device__ inline HIPIFY_SHUFFLED hipify_shfl_up_sync(unsigned, HIPIFY_MAYBE_UNSET T value,
                                                      unsigned delta, int width = 32, Weak...) {
  const unsigned self = hipify_compat::lane_id();
  const bool inside = self >= hipify_compat::segment_first(width) + (delta & 31u);
  return hipify_compat::read_lane(value, inside ? self - (delta & 31u) : self);
}

template <class T, class... Weak>
__device__ inline HIPIFY_SHUFFLED hipify_shfl_down_sync(unsigned, HIPIFY_MAYBE_UNSET T value,
                                                        unsigned delta, int width = 32, Weak...) {
  return hipify_compat::read_in_segment(value, hipify_compat::lane_id() + (delta & 31u), width);
}

template <class T, class... Weak>
__device__ inline HIPIFY_SHUFFLED hipify_shfl_xor_sync(unsigned, HIPIFY_MAYBE_UNSET T value,
                                                       int flip, int width = 32, Weak...) {
  return hipify_compat::read_in_segment(value, hipify_compat::lane_id() ^ (flip & 31), width);
}

template <class T, class... Weak>
__device__ inline unsigned hipify_match_any_sync(unsigned mask, T value, Weak...) {
  return hipify_compat::lanes_matching(mask, value);
}

template <class T, class... Weak>
__device__ inline unsigned hipify_match_all_sync(unsigned mask, T value, int* same, Weak...) {
  const unsigned running = hipify_compat::vote(mask, true);
  *same = hipify_compat::lanes_matching(mask, value) == running;
  return *same ? running : 0u;
}

#define HIPIFY_REDUCE(name, T, result)                                                     \
  template <class = void>                                                                  \
  __device__ inline T name(unsigned mask, T value) {                                       \
    return hipify_compat::reduce_lanes(mask, value, [](T a, T b) -> T { return result; }); \
  }
HIPIFY_REDUCE(hipify_reduce_add_sync, unsigned, a + b)
HIPIFY_REDUCE(hipify_reduce_add_sync, int, static_cast<unsigned>(a) + b)
HIPIFY_REDUCE(hipify_reduce_min_sync, unsigned, a < b ? a : b)
HIPIFY_REDUCE(hipify_reduce_min_sync, int, a < b ? a : b)
HIPIFY_REDUCE(hipify_reduce_max_sync, unsigned, a < b ? b : a)
HIPIFY_REDUCE(hipify_reduce_max_sync, int, a < b ? b : a)
HIPIFY_REDUCE(hipify_reduce_and_sync, unsigned, (a & b))
HIPIFY_REDUCE(hipify_reduce_or_sync, unsigned, (a | b))
HIPIFY_REDUCE(hipify_reduce_xor_sync, unsigned, (a ^ b))
#undef HIPIFY_REDUCE

// The forms without a mask, from before CUDA 9.
#define HIPIFY_VOTE(Result, name)                \
  template <class = void>                        \
  __device__ inline Result name(int predicate) { \
    return name##_sync(~0u, predicate);          \
  }
HIPIFY_VOTE(unsigned, hipify_ballot)
HIPIFY_VOTE(int, hipify_any)
HIPIFY_VOTE(int, hipify_all)
#undef HIPIFY_VOTE

#define HIPIFY_SHUFFLE(name, Lane)                                                              \
  template <class T, class... Weak>                                                             \
  __device__ inline HIPIFY_SHUFFLED name(HIPIFY_MAYBE_UNSET T value, Lane lane, int width = 32, \
                                         Weak...) {                                             \
    return name##_sync(~0u, value, lane, width);                                                \
  }
HIPIFY_SHUFFLE(hipify_shfl, int)
HIPIFY_SHUFFLE(hipify_shfl_up, unsigned)
HIPIFY_SHUFFLE(hipify_shfl_down, unsigned)
HIPIFY_SHUFFLE(hipify_shfl_xor, int)
#undef HIPIFY_SHUFFLE
#undef HIPIFY_SHUFFLED

#endif  // __HIPCC__
#endif  // HIPIFY_COMPAT_WARP_H
