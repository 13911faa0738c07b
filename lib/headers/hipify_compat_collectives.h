// The algorithms of CUDA's cooperative groups, from hipify-cpp.
//
// Values are combined in CUDA's order, so sums of floating-point numbers have CUDA's bits.
#ifndef HIPIFY_COMPAT_COLLECTIVES_H
#define HIPIFY_COMPAT_COLLECTIVES_H

#ifndef HIPIFY_COMPAT_GROUPS_H
#include "hipify_compat_groups.h"
#endif

#if defined(__HIPCC__)

namespace hipify_groups {

#define HIPIFY_FUNCTOR(name, result)                           \
  template <class T>                                           \
  struct name {                                                \
    __device__ T operator()(T a, T b) const { return result; } \
  };
HIPIFY_FUNCTOR(plus, a + b)
HIPIFY_FUNCTOR(less, b < a ? b : a)
HIPIFY_FUNCTOR(greater, a < b ? b : a)
HIPIFY_FUNCTOR(bit_and, (a & b))
HIPIFY_FUNCTOR(bit_or, (a | b))
HIPIFY_FUNCTOR(bit_xor, (a ^ b))
#undef HIPIFY_FUNCTOR

namespace details {

// For a group within one warp.
template <class Group, class T, class Combine>
__device__ inline T scan_lanes(const Group& group, T value, Combine& combine) {
  for (unsigned step = 1; step < group.size(); step *= 2) {
    const T earlier = group.shfl_up(value, step);
    if (group.thread_rank() >= step) value = combine(value, earlier);
  }
  return value;
}

// Combines within each run of `count` lanes.
template <class T, class Combine>
__device__ inline T butterfly(unsigned count, T value, Combine& combine) {
  for (unsigned step = count / 2; step != 0; step /= 2) {
    value = combine(value, read_lane(value, lane_id() ^ step));
  }
  return value;
}

template <unsigned Size, class T, class Combine>
__device__ inline T scan_tile(bool inclusive, T value, Combine& combine) {
  const auto warp = tiled_partition<(Size < 32 ? Size : 32)>(this_thread_block());
  const T through = scan_lanes(warp, value, combine);
  value = inclusive ? through : warp.shfl_up(through, 1);
  const bool is_empty = !inclusive && warp.thread_rank() == 0;
  if (Size > 32) {
    const auto warps = tiled_partition<(Size + 31) / 32>(this_thread_block());
    const unsigned place = rank_in_block() % Size / 32;
    const T totals = scan_lanes(warps, gather_warps(Size, read_lane(through, 31)), combine);
    const T before = read_lane(totals, place - 1);
    if (place != 0) return is_empty ? before : static_cast<T>(combine(value, before));
  }
  return is_empty ? T{} : value;
}

}  // namespace details

template <unsigned Size, class T, class Combine>
__device__ inline T reduce(const thread_block_tile<Size>&, T value, Combine combine) {
  value = details::butterfly(Size < 32 ? Size : 32, value, combine);
  return Size <= 32 ? value
                    : details::butterfly(Size / 32, details::gather_warps(Size, value), combine);
}
template <class T, class Combine>
__device__ inline T reduce(const coalesced_group& group, T value, Combine combine) {
  if (group.size() == 32) return details::butterfly(32, value, combine);
  return group.shfl(details::scan_lanes(group, value, combine), group.size() - 1);
}

template <unsigned Size, class T, class Combine = plus<T>>
__device__ inline T inclusive_scan(const thread_block_tile<Size>&, T value, Combine combine = {}) {
  return details::scan_tile<Size>(true, value, combine);
}
template <class T, class Combine = plus<T>>
__device__ inline T inclusive_scan(const coalesced_group& group, T value, Combine combine = {}) {
  return details::scan_lanes(group, value, combine);
}

template <unsigned Size, class T, class Combine = plus<T>>
__device__ inline T exclusive_scan(const thread_block_tile<Size>&, T value, Combine combine = {}) {
  return details::scan_tile<Size>(false, value, combine);
}
template <class T, class Combine = plus<T>>
__device__ inline T exclusive_scan(const coalesced_group& group, T value, Combine combine = {}) {
  const T earlier = group.shfl_up(details::scan_lanes(group, value, combine), 1);
  return group.thread_rank() == 0 ? T{} : earlier;
}

template <class Group, class Function, class... Arguments>
__device__ inline void invoke_one(const Group& group, Function&& function,
                                  Arguments&&... arguments) {
  if (group.thread_rank() == 0) function(static_cast<Arguments&&>(arguments)...);
}

template <class Group, class Function, class... Arguments>
__device__ inline auto invoke_one_broadcast(const Group& group, Function&& function,
                                            Arguments&&... arguments)
    -> decltype(group.shfl(function(static_cast<Arguments&&>(arguments)...), 0)) {
  decltype(group.shfl(function(static_cast<Arguments&&>(arguments)...), 0)) result{};
  if (group.thread_rank() == 0) result = function(static_cast<Arguments&&>(arguments)...);
  return group.shfl(result, 0);
}

// The copy is made at once, which leaves a wait only the group to synchronise.
template <class Group, class T>
__device__ inline void memcpy_async(const Group& group, T* to, const T* from, size_t bytes) {
  for (size_t i = group.thread_rank(); i < bytes; i += group.size()) {
    static_cast<char*>(static_cast<void*>(to))[i] =
        static_cast<const char*>(static_cast<const void*>(from))[i];
  }
}

template <class Group, class T>
__device__ inline void memcpy_async(const Group& group, T* to, size_t room, const T* from,
                                    size_t count) {
  hipify_groups::memcpy_async(group, to, from, (room < count ? room : count) * sizeof(T));
}

template <class Group>
__device__ inline auto wait(const Group& group) -> decltype(group.sync()) {
  group.sync();
}

template <unsigned Stages, class Group>
__device__ inline void wait_prior(const Group& group) {
  group.sync();
}

}  // namespace hipify_groups

#endif  // __HIPCC__
#endif  // HIPIFY_COMPAT_COLLECTIVES_H
