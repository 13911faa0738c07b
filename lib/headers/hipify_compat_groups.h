// CUDA's cooperative groups on warps of 32 lanes, from hipify-cpp.
//
// The namespace stands in for `cooperative_groups`, whose groups in HIP span a whole wavefront and
// lack many members. Only the barriers across blocks are HIP's.
#ifndef HIPIFY_COMPAT_GROUPS_H
#define HIPIFY_COMPAT_GROUPS_H

#ifndef HIPIFY_COMPAT_WARP_H
#include "hipify_compat_warp.h"
#endif

#if defined(__HIPCC__)

#ifndef __HIPCC_RTC__
#include <hip/hip_cooperative_groups.h>
#endif

namespace hipify_groups {
namespace details {

using hipify_compat::lane_id;
using hipify_compat::read_lane;
using hipify_compat::vote;

__device__ inline unsigned block_size() { return blockDim.x * blockDim.y * blockDim.z; }
__device__ inline unsigned rank_in_block() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}
__device__ inline unsigned long long block_count() {
  return 1ull * gridDim.x * gridDim.y * gridDim.z;
}
__device__ inline unsigned long long rank_of_block() {
  return (1ull * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
}

// The lanes of this thread's tile, which holds `count` of them and starts at a multiple of `size`.
__device__ inline unsigned tile_lanes(unsigned size, unsigned count) {
  return count >= 32 ? ~0u : ~(~0u << count) << (lane_id() & (0 - size));
}

// How many threads have arrived at the barrier of each tile that is wider than a warp. The tiles of
// a block form a binary tree, which is stored level by level.
__device__ inline unsigned* arrivals() {
  __shared__ unsigned counts[32];
  return counts;
}

// Shared memory starts undefined. All threads of a block make such tiles together.
__device__ inline void prepare_wide_tiles() {
  __syncthreads();
  if (rank_in_block() < 32) arrivals()[rank_in_block()] = 0;
  __syncthreads();
}

__device__ inline bool spans_wavefronts(unsigned size) {
  return size > 32 && size > static_cast<unsigned>(warpSize);
}

__device__ inline void sync_tile(unsigned size) {
  if (!spans_wavefronts(size)) return hipify_syncwarp();
  unsigned* count = arrivals() + (1024 + rank_in_block()) / size;
  // An order on the accesses themselves would cover shared memory only.
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  const unsigned ticket =
      __hip_atomic_fetch_add(count, 1, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
  while (__hip_atomic_load(count, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP) / size ==
         ticket / size) {
    __builtin_amdgcn_s_sleep(1);
  }
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

// Each warp of a wide tile offers one value, and lane n of every warp gets that of warp n.
template <class T>
__device__ inline T gather_warps(unsigned size, T value) {
  __shared__ int slots[32];
  const unsigned warp = rank_in_block() / 32, warps = size / 32;
  return hipify_compat::exchange_words(value, [=](int word) {
    if (lane_id() == 0) slots[warp] = word;
    sync_tile(size);
    word = slots[(warp & (0 - warps)) + lane_id() % warps];
    sync_tile(size);
    return word;
  });
}

// What the free functions may do with a group, and a program may not.
struct Access;

}  // namespace details

class thread_group {
 public:
  __device__ unsigned long long num_threads() const {
    return kind_ == Kind::grid ? details::block_count() * details::block_size() : size_;
  }
  __device__ unsigned long long size() const { return num_threads(); }
  __device__ unsigned long long thread_rank() const {
    if (kind_ == Kind::lanes) return __builtin_popcount(lanes_ & hipify_compat::lanemask_lt());
    if (kind_ == Kind::tile) return details::rank_in_block() & (size_ - 1);
    return (kind_ == Kind::grid ? details::rank_of_block() * size_ : 0) + details::rank_in_block();
  }
  __device__ void sync() const {
    if (kind_ == Kind::grid) return cooperative_groups::this_grid().sync();
    kind_ == Kind::block ? __syncthreads() : details::sync_tile(size_);
  }

 protected:
  friend details::Access;
  enum class Kind { grid, block, tile, lanes };
  __device__ thread_group(Kind kind, unsigned size, unsigned lanes = ~0u, unsigned place = 0,
                          unsigned places = 1)
      : kind_(kind), size_(size), lanes_(lanes), place_(place), places_(places) {}

  Kind kind_;
  unsigned size_;
  unsigned lanes_;   // The group's lanes in this thread's warp.
  unsigned place_;   // Which part of its parent it is,
  unsigned places_;  // and of how many.
};

class thread_block : public thread_group {
 public:
  struct arrival_token {};

  __device__ static unsigned num_threads() { return details::block_size(); }
  __device__ static unsigned size() { return num_threads(); }
  __device__ static unsigned thread_rank() { return details::rank_in_block(); }
  __device__ static dim3 group_index() { return blockIdx; }
  __device__ static dim3 thread_index() { return threadIdx; }
  __device__ static dim3 dim_threads() { return blockDim; }
  __device__ static dim3 group_dim() { return blockDim; }
  __device__ static void sync() { __syncthreads(); }
  __device__ arrival_token barrier_arrive() const { return {}; }
  __device__ void barrier_wait(arrival_token&&) const { sync(); }

 private:
  friend details::Access;
  __device__ thread_block() : thread_group(Kind::block, details::block_size()) {}
};

class grid_group : public thread_group {
 public:
  using arrival_token = unsigned;

  __device__ static unsigned long long num_blocks() { return details::block_count(); }
  __device__ static unsigned long long num_threads() {
    return num_blocks() * details::block_size();
  }
  __device__ static unsigned long long size() { return num_threads(); }
  __device__ static unsigned long long block_rank() { return details::rank_of_block(); }
  __device__ static unsigned long long thread_rank() {
    return block_rank() * details::block_size() + details::rank_in_block();
  }
  __device__ static dim3 block_index() { return blockIdx; }
  __device__ static dim3 dim_blocks() { return gridDim; }
  __device__ static dim3 group_dim() { return gridDim; }
  __device__ static dim3 dim_threads() {
    return dim3(gridDim.x * blockDim.x, gridDim.y * blockDim.y, gridDim.z * blockDim.z);
  }
  __device__ static dim3 thread_index() {
    return dim3(blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y,
                blockIdx.z * blockDim.z + threadIdx.z);
  }
  __device__ bool is_valid() const { return cooperative_groups::this_grid().is_valid(); }
  __device__ void sync() const { cooperative_groups::this_grid().sync(); }
  __device__ arrival_token barrier_arrive() const { return 0; }
  __device__ void barrier_wait(arrival_token&&) const { sync(); }

 private:
  friend details::Access;
  __device__ grid_group() : thread_group(Kind::grid, details::block_size()) {}
};

namespace details {

// The members that answer with a bit for each rank. `Group::by_rank` makes those of lanes.
template <class Group>
class VotingGroup : public thread_group {
 public:
  __device__ unsigned ballot(int predicate) const {
    return by_rank(hipify_ballot_sync(lanes_, predicate));
  }
  template <class T>
  __device__ unsigned match_any(T value) const {
    return by_rank(hipify_compat::lanes_matching(lanes_, value));
  }
  template <class T>
  __device__ unsigned match_all(T value, int& same) const {
    same = hipify_compat::lanes_matching(lanes_, value) == lanes_;
    return same ? by_rank(lanes_) : 0;
  }

 protected:
  using thread_group::thread_group;

 private:
  __device__ unsigned by_rank(unsigned lanes) const {
    return static_cast<const Group*>(this)->by_rank(lanes);
  }
};

}  // namespace details

class coalesced_group : public details::VotingGroup<coalesced_group> {
 public:
  __device__ unsigned num_threads() const { return size_; }
  __device__ unsigned size() const { return size_; }
  __device__ unsigned thread_rank() const {
    return __builtin_popcount(lanes_ & hipify_compat::lanemask_lt());
  }
  __device__ unsigned meta_group_rank() const { return place_; }
  __device__ unsigned meta_group_size() const { return places_; }
  __device__ void sync() const { hipify_syncwarp(); }

  template <class T>
  __device__ T shfl(HIPIFY_MAYBE_UNSET T value, HIPIFY_MAYBE_UNSET int rank) const {
    return read_rank(value, size_ == 32 ? rank & 31 : rank);
  }
  template <class T>
  __device__ T shfl_up(HIPIFY_MAYBE_UNSET T value, HIPIFY_MAYBE_UNSET int delta) const {
    return read_rank(value, thread_rank() - delta);
  }
  template <class T>
  __device__ T shfl_down(HIPIFY_MAYBE_UNSET T value, HIPIFY_MAYBE_UNSET unsigned delta) const {
    return read_rank(value, thread_rank() + delta);
  }

  __device__ int any(int predicate) const { return hipify_any_sync(lanes_, predicate); }
  __device__ int all(int predicate) const { return hipify_all_sync(lanes_, predicate); }

 private:
  friend details::Access;
  friend VotingGroup;
  __device__ coalesced_group(unsigned lanes, unsigned place, unsigned places)
      : VotingGroup(Kind::lanes, __builtin_popcount(lanes), lanes, place, places) {}

  // A thread reads its own value where the group has no such rank.
  template <class T>
  __device__ T read_rank(T value, unsigned rank) const {
    return details::read_lane(value,
                              rank < size_ ? __fns32(lanes_, 0, rank + 1) : details::lane_id());
  }

  __device__ unsigned by_rank(unsigned lanes) const {
    unsigned ranks = 0;
    for (unsigned rest = lanes_, rank = 0; rest != 0; rest &= rest - 1, ++rank) {
      ranks |= (lanes >> __builtin_ctz(rest) & 1) << rank;
    }
    return ranks;
  }
};

template <unsigned Size, class Parent = void>
class thread_block_tile;

template <unsigned Size>
class thread_block_tile<Size, void> : public details::VotingGroup<thread_block_tile<Size, void>> {
  static_assert(Size - 1 < 1024 && (Size & (Size - 1)) == 0,
                "a tile's size is a power of two up to 1024");

 public:
  __device__ static constexpr unsigned num_threads() { return Size; }
  __device__ static constexpr unsigned size() { return Size; }
  __device__ static unsigned thread_rank() { return details::rank_in_block() % Size; }
  __device__ unsigned meta_group_rank() const { return this->place_; }
  __device__ unsigned meta_group_size() const { return this->places_; }
  __device__ static void sync() { details::sync_tile(Size); }

  template <class T>
  __device__ T shfl(HIPIFY_MAYBE_UNSET T value, HIPIFY_MAYBE_UNSET int rank) const {
    const unsigned source = static_cast<unsigned>(rank) % Size;
    value = details::read_lane(value, first_lane() + source);
    return Size <= 32 ? value : details::read_lane(details::gather_warps(Size, value), source / 32);
  }
  template <class T>
  __device__ T shfl_up(HIPIFY_MAYBE_UNSET T value, HIPIFY_MAYBE_UNSET unsigned delta) const {
    return static_cast<T>(::hipify_shfl_up_sync<T>(0, value, delta, width()));
  }
  template <class T>
  __device__ T shfl_down(HIPIFY_MAYBE_UNSET T value, HIPIFY_MAYBE_UNSET unsigned delta) const {
    return static_cast<T>(::hipify_shfl_down_sync<T>(0, value, delta, width()));
  }
  template <class T>
  __device__ T shfl_xor(HIPIFY_MAYBE_UNSET T value, HIPIFY_MAYBE_UNSET unsigned flip) const {
    return static_cast<T>(::hipify_shfl_xor_sync<T>(0, value, flip, width()));
  }

  __device__ int any(int predicate) const {
    const int found = hipify_any_sync(this->lanes_, predicate);
    return Size <= 32 ? found : hipify_any_sync(~0u, details::gather_warps(Size, found));
  }
  __device__ int all(int predicate) const { return !any(!predicate); }

 protected:
  __device__ thread_block_tile(unsigned place, unsigned places)
      : details::VotingGroup<thread_block_tile>(thread_group::Kind::tile, Size,
                                                details::tile_lanes(Size, Size), place, places) {}

 private:
  friend details::VotingGroup<thread_block_tile>;
  __device__ static unsigned first_lane() { return details::lane_id() & (0 - Size); }
  __device__ static int width() {
    static_assert(Size <= 32, "only a tile within one warp has this member");
    return Size;
  }
  __device__ static unsigned by_rank(unsigned lanes) {
    return lanes >> (details::lane_id() & -width());
  }
};

template <unsigned Size, class Parent>
class thread_block_tile : public thread_block_tile<Size, void> {
  friend details::Access;
  __device__ thread_block_tile(unsigned place, unsigned places)
      : thread_block_tile<Size, void>(place, places) {}
};

struct details::Access {
  template <class Group, class... Arguments>
  __device__ static Group make(Arguments... arguments) {
    return Group(arguments...);
  }

  __device__ static unsigned lanes(const thread_group& group) { return group.lanes_; }

  __device__ static coalesced_group split(const thread_group& parent, unsigned size) {
    if (size - 1 >= 32 || (size & (size - 1)) != 0) __builtin_trap();
    const bool scattered = parent.kind_ == thread_group::Kind::lanes;
    const unsigned rank =
        parent.kind_ == thread_group::Kind::grid ? rank_in_block() : parent.thread_rank();
    const unsigned place = rank / size, left = parent.size_ - place * size;
    if (parent.kind_ != thread_group::Kind::block && parent.size_ <= size) {
      return coalesced_group(parent.lanes_, parent.place_, parent.places_);
    }
    const unsigned lanes = scattered ? hipify_compat::lanes_matching(parent.lanes_, place)
                                     : tile_lanes(size, left < size ? left : size);
    return coalesced_group(lanes, place, (parent.size_ + size - 1) / size);
  }
};

// Wide tiles keep their own shared memory, so they need none from the program.
template <unsigned... Sizes>
struct block_tile_memory {};

using cooperative_groups::multi_grid_group;
using cooperative_groups::this_multi_grid;

__device__ inline grid_group this_grid() { return details::Access::make<grid_group>(); }
__device__ inline thread_block this_thread_block() { return details::Access::make<thread_block>(); }
template <unsigned... Sizes>
__device__ inline thread_block this_thread_block(block_tile_memory<Sizes...>&) {
  return this_thread_block();
}
__device__ inline coalesced_group coalesced_threads() {
  return details::Access::make<coalesced_group>(details::vote(~0u, true), 0u, 1u);
}

template <unsigned Size, class Parent>
__device__ inline thread_block_tile<Size, Parent> tiled_partition(const Parent& parent) {
  static_assert(!__is_same(Parent, coalesced_group) && !__is_same(Parent, thread_group) &&
                    !__is_same(Parent, grid_group),
                "only a block or a tile has tiles of a fixed size");
  if (__is_same(Parent, thread_block) && details::spans_wavefronts(Size))
    details::prepare_wide_tiles();
  return details::Access::make<thread_block_tile<Size, Parent>>(parent.thread_rank() / Size,
                                                                (parent.size() + Size - 1) / Size);
}
__device__ inline thread_group tiled_partition(const thread_group& parent, unsigned size) {
  return details::Access::split(parent, size);
}
__device__ inline coalesced_group tiled_partition(const coalesced_group& parent, unsigned size) {
  return details::Access::split(parent, size);
}
__device__ inline thread_block_tile<1> this_thread() {
  return tiled_partition<1>(this_thread_block());
}

__device__ inline coalesced_group binary_partition(const thread_group& parent, bool predicate) {
  const unsigned all = details::Access::lanes(parent), passing = details::vote(all, predicate);
  const unsigned lanes = predicate ? passing : all & ~passing;
  return details::Access::make<coalesced_group>(lanes, lanes != all && predicate,
                                                lanes == all ? 1u : 2u);
}

template <class Label>
__device__ inline coalesced_group labeled_partition(const thread_group& parent, Label label) {
  const unsigned all = details::Access::lanes(parent),
                 lanes = hipify_compat::lanes_matching(all, label);
  const unsigned first = lanes & (0u - lanes);
  const unsigned leaders = details::vote(all, first == hipify_compat::lanemask_eq());
  return details::Access::make<coalesced_group>(lanes, __builtin_popcount(leaders & (first - 1u)),
                                                __builtin_popcount(leaders));
}
__device__ inline coalesced_group labeled_partition(const thread_group& parent, bool label) {
  return binary_partition(parent, label);
}

template <class Group>
__device__ inline auto sync(const Group& group) -> decltype(group.sync()) {
  group.sync();
}
template <class Group>
__device__ inline auto thread_rank(const Group& group) -> decltype(group.thread_rank()) {
  return group.thread_rank();
}
template <class Group>
__device__ inline auto group_size(const Group& group) -> decltype(group.size()) {
  return group.size();
}

// Where CUDA 11 has its wide tiles.
namespace experimental {
using hipify_groups::block_tile_memory;
using hipify_groups::this_thread_block;
using hipify_groups::tiled_partition;
}  // namespace experimental

}  // namespace hipify_groups

#endif  // __HIPCC__
#endif  // HIPIFY_COMPAT_GROUPS_H
