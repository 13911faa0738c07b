// The parts of CUDA's cooperative groups that HIP lacks, from hipify-cpp.
//
// They reach `cooperative_groups` through a using-directive, so where a ROCm release declares
// one of the names itself, a qualified name finds ROCm's.
#ifndef HIPIFY_COMPAT_GROUPS_H
#define HIPIFY_COMPAT_GROUPS_H

#ifndef HIPIFY_COMPAT_WARP_H
#include "hipify_compat_warp.h"
#endif

#if defined(__HIPCC__)

#ifndef __HIPCC_RTC__
#include <hip/hip_cooperative_groups.h>
#endif

namespace hipify_compat {

// The value that the thread of rank `rank` holds. HIP's own shuffle takes only numbers.
template <class Group, class T>
__device__ inline T read_rank(const Group& group, T value, unsigned rank) {
  return exchange_words(value, [&](int word) { return group.shfl(word, static_cast<int>(rank)); });
}

// The lanes of this warp that are in `group`: those whose group starts at the same lane.
template <class Group>
__device__ inline unsigned lanes_of(const Group& group) {
  return lanes_matching(~0u, read_rank(group, lane_id(), 0));
}

// Gives access to the constructor that takes a mask.
struct LaneGroup : cooperative_groups::coalesced_group {
  __device__ explicit LaneGroup(unsigned lanes, unsigned rank = 0, unsigned count = 1)
      : coalesced_group(static_cast<unsigned long long>(lanes) << warp_start()) {
    coalesced_info.tiled_info.meta_group_rank = rank;
    coalesced_info.tiled_info.meta_group_size = count;
  }
};

namespace groups {

// HIP's own would span both warps of a 64-lane wavefront.
__device__ inline cooperative_groups::coalesced_group hipify_coalesced_threads() {
  return LaneGroup(vote(~0u, true));
}

template <class Group, class Label>
__device__ inline cooperative_groups::coalesced_group labeled_partition(const Group& group,
                                                                        Label label) {
  const unsigned parent = lanes_of(group);
  const unsigned lanes = lanes_matching(parent, label);
  const unsigned first = lanes & (0u - lanes);
  const unsigned leaders = vote(parent, first == lanemask_eq());
  return LaneGroup(lanes, __builtin_popcount(leaders & (first - 1u)), __builtin_popcount(leaders));
}

template <class Group>
__device__ inline cooperative_groups::coalesced_group hipify_binary_partition(const Group& group,
                                                                              bool predicate) {
  const unsigned parent = lanes_of(group);
  const unsigned passing = vote(parent, predicate);
  const unsigned lanes = predicate ? passing : parent & ~passing;
  return lanes == parent ? LaneGroup(lanes) : LaneGroup(lanes, predicate, 2);
}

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

template <class Group, class T, class Combine = plus<T>>
__device__ inline auto inclusive_scan(const Group& group, T value, Combine combine = {})
    -> decltype(void(group.thread_rank()), T(value)) {
  const unsigned rank = group.thread_rank();
  for (unsigned step = 1; step < group.size(); step *= 2) {
    const T earlier = read_rank(group, value, rank >= step ? rank - step : rank);
    if (rank >= step) value = combine(earlier, value);
  }
  return value;
}

template <class Group, class T, class Combine = plus<T>>
__device__ inline auto exclusive_scan(const Group& group, T value, Combine combine = {})
    -> decltype(void(group.thread_rank()), T(value)) {
  const unsigned rank = group.thread_rank();
  const T earlier =
      read_rank(group, groups::inclusive_scan(group, value, combine), rank == 0 ? 0 : rank - 1);
  return rank == 0 ? T{} : earlier;
}

template <class Group, class T, class Combine>
__device__ inline auto reduce(const Group& group, T value, Combine combine)
    -> decltype(void(group.thread_rank()), T(value)) {
  const unsigned size = group.size();
  if ((size & (size - 1)) != 0) {
    return read_rank(group, groups::inclusive_scan(group, value, combine), size - 1);
  }
  for (unsigned step = size / 2; step != 0; step /= 2) {
    value = combine(value, read_rank(group, value, group.thread_rank() ^ step));
  }
  return value;
}

template <class Group, class Function, class... Arguments>
__device__ inline void invoke_one(const Group& group, Function&& function,
                                  Arguments&&... arguments) {
  if (group.thread_rank() == 0) function(static_cast<Arguments&&>(arguments)...);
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
  groups::memcpy_async(group, to, from, (room < count ? room : count) * sizeof(T));
}

template <class Group>
__device__ inline auto wait(const Group& group) -> decltype(group.sync()) {
  group.sync();
}

template <unsigned Stages, class Group>
__device__ inline void wait_prior(const Group& group) {
  group.sync();
}

}  // namespace groups
}  // namespace hipify_compat

// Members that HIP's groups lack, as functions of the group.
namespace hipify_groups {

#define HIPIFY_MEMBER(Result, name, result)     \
  template <class Group>                        \
  __device__ inline Result name(const Group&) { \
    return result;                              \
  }
HIPIFY_MEMBER(dim3, dim_threads, dim3(blockDim.x, blockDim.y, blockDim.z))
HIPIFY_MEMBER(dim3, dim_blocks, dim3(gridDim.x, gridDim.y, gridDim.z))
HIPIFY_MEMBER(dim3, block_index, dim3(blockIdx.x, blockIdx.y, blockIdx.z))
HIPIFY_MEMBER(unsigned long long, num_blocks, 1ull * gridDim.x * gridDim.y * gridDim.z)
HIPIFY_MEMBER(unsigned long long, block_rank,
              (1ull * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x)
#undef HIPIFY_MEMBER

#define HIPIFY_SHUFFLE(name)                                                                       \
  template <class Group, class T, class Rank>                                                      \
  __device__ inline T name(const Group& group, T value, Rank rank) {                               \
    return hipify_compat::exchange_words(value, [&](int word) { return group.name(word, rank); }); \
  }
HIPIFY_SHUFFLE(shfl)
HIPIFY_SHUFFLE(shfl_up)
HIPIFY_SHUFFLE(shfl_down)
HIPIFY_SHUFFLE(shfl_xor)
#undef HIPIFY_SHUFFLE

}  // namespace hipify_groups

namespace cooperative_groups {
using namespace hipify_compat::groups;
}

#endif  // __HIPCC__
#endif  // HIPIFY_COMPAT_GROUPS_H
