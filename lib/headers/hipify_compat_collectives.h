// The algorithms of CUDA's cooperative groups, from hipify-cpp.
//
// Values are combined in CUDA's order, so sums of floating-point numbers have CUDA's bits.
#ifndef HIPIFY_COMPAT_COLLECTIVES_H
#define HIPIFY_COMPAT_COLLECTIVES_H

#ifndef HIPIFY_COMPAT_GROUPS_H
#include "hipify_compat_groups.h"
#endif
#ifndef HIPIFY_COMPAT_COPY_H
#include "hipify_compat_copy.h"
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

namespace details {

// `to` is a `cuda::atomic` or a `cuda::atomic_ref`. Both return what it held.
template <class Atomic, class T, class Combine>
__device__ inline T update(Atomic& to, T value, Combine& combine) {
  T old = to.load(Atomic::relaxed);
  while (!to.compare_exchange_weak(old, combine(old, value), Atomic::relaxed)) continue;
  return old;
}
template <class Atomic, class T>
__device__ inline T update(Atomic& to, T value, plus<T>&) {
  return to.fetch_add(value, Atomic::relaxed);
}

template <class Atomic, class T>
__device__ inline void store(Atomic& to, T value) {
  to.store(value, Atomic::relaxed);
}
template <class T>
__device__ inline void store(T* to, T value) {
  *to = value;
}

// The group's last thread adds its scan to the atomic, and all threads learn what that held.
template <class Group, class Atomic, class T, class Combine>
__device__ inline T update_by_last(const Group& group, Atomic& to, T through, Combine& combine) {
  const unsigned last = group.size() - 1;
  if (group.thread_rank() == last) through = details::update(to, through, combine);
  return group.shfl(through, last);
}

}  // namespace details

template <class Group, class Atomic, class T, class Combine>
__device__ inline void reduce_update_async(const Group& group, Atomic&& to, T value,
                                           Combine combine) {
  value = hipify_groups::reduce(group, value, combine);
  if (group.thread_rank() == 0) details::update(to, value, combine);
}

template <class Group, class Place, class T, class Combine>
__device__ inline void reduce_store_async(const Group& group, Place&& to, T value,
                                          Combine combine) {
  value = hipify_groups::reduce(group, value, combine);
  if (group.thread_rank() == 0) details::store(to, value);
}

template <class Group, class Atomic, class T, class Combine = plus<T>>
__device__ inline T inclusive_scan_update(const Group& group, Atomic&& to, T value,
                                          Combine combine = {}) {
  const T through = hipify_groups::inclusive_scan(group, value, combine);
  return combine(details::update_by_last(group, to, through, combine), through);
}

template <class Group, class Atomic, class T, class Combine = plus<T>>
__device__ inline T exclusive_scan_update(const Group& group, Atomic&& to, T value,
                                          Combine combine = {}) {
  const T before = hipify_groups::exclusive_scan(group, value, combine);
  const T through = group.thread_rank() == 0 ? value : static_cast<T>(combine(value, before));
  const T old = details::update_by_last(group, to, through, combine);
  // Within one warp, CUDA combines it with the first thread's zero too.
  return group.size() > 32 && group.thread_rank() == 0 ? old : static_cast<T>(combine(old, before));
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
template <class Group, class T, class Size>
__device__ inline void memcpy_async(const Group& group, T* to, const T* from, Size bytes) {
  hipify_compat::copy_together<Size>(group, to, from, bytes);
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
