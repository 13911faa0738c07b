// The parts of CUB that count lanes, on warps of 32 lanes, from hipify-cpp.
//
// hipCUB's span a whole wavefront. Reductions and scans combine values in CUB's order, so sums of
// floating-point numbers have CUB's bits.
#ifndef HIPIFY_COMPAT_CUB_H
#define HIPIFY_COMPAT_CUB_H

#ifndef HIPIFY_COMPAT_WARP_H
#include "hipify_compat_warp.h"
#endif
#ifndef HIPIFY_COMPAT_PTX_H
#include "hipify_compat_ptx.h"
#endif

#if defined(__HIPCC__)

#include <hipcub/block/block_histogram.hpp>
#include <hipcub/block/block_load.hpp>
#include <hipcub/block/block_store.hpp>
#include <hipcub/warp/warp_exchange.hpp>
#include <hipcub/warp/warp_load.hpp>
#include <hipcub/warp/warp_merge_sort.hpp>
#include <hipcub/warp/warp_store.hpp>

namespace hipify_cub {

__device__ inline unsigned LaneId() { return hipify_compat::lane_id(); }
__device__ inline unsigned LaneMaskLt() { return hipify_compat::lanemask_lt(); }
__device__ inline unsigned LaneMaskLe() { return hipify_compat::lanemask_le(); }
__device__ inline unsigned LaneMaskGt() { return hipify_compat::lanemask_gt(); }
__device__ inline unsigned LaneMaskGe() { return hipify_compat::lanemask_ge(); }
__device__ inline unsigned WarpId() { return hipify_ptx::thread_rank() / 32; }

template <int Lanes, int = 0>
__host__ __device__ inline unsigned WarpMask(unsigned warp) {
  return ~0u >> (32 - Lanes) << (Lanes < 32 && (Lanes & (Lanes - 1)) == 0 ? warp * Lanes : 0);
}

__device__ inline int WARP_ANY(int predicate, unsigned mask) {
  return hipify_any_sync(mask, predicate);
}
__device__ inline int WARP_ALL(int predicate, unsigned mask) {
  return hipify_all_sync(mask, predicate);
}
__device__ inline int WARP_BALLOT(int predicate, unsigned mask) {
  return hipify_ballot_sync(mask, predicate);
}

template <class T>
__device__ inline unsigned BFE(T source, unsigned start, unsigned length) {
  return static_cast<unsigned>(hipify_ptx::bfe<hipify_ptx::u64>(source, start, length));
}
__device__ inline int PRMT(unsigned a, unsigned b, unsigned selectors) {
  return hipify_ptx::prmt(a, b, selectors);
}

namespace detail {

// A warp holds several logical warps only if their size is a power of two.
template <int Lanes>
__device__ inline int rank() {
  static_assert(Lanes >= 1 && Lanes <= 32, "a logical warp has 1 to 32 lanes");
  return (Lanes & (Lanes - 1)) == 0 ? LaneId() % Lanes : LaneId();
}

struct Plus {
  template <class T>
  __device__ T operator()(const T& a, const T& b) const {
    return a + b;
  }
};

}  // namespace detail

template <int Lanes, class T>
__device__ inline T ShuffleUp(HIPIFY_MAYBE_UNSET T value, int offset, int first, unsigned) {
  return hipify_compat::read_lane(
      value, LaneId() - (detail::rank<Lanes>() - offset >= first ? offset : 0));
}
template <int Lanes, class T>
__device__ inline T ShuffleDown(HIPIFY_MAYBE_UNSET T value, int offset, int last, unsigned) {
  return hipify_compat::read_lane(value,
                                  LaneId() + (detail::rank<Lanes>() + offset <= last ? offset : 0));
}
template <int Lanes, class T>
__device__ inline T ShuffleIndex(HIPIFY_MAYBE_UNSET T value, int source, unsigned) {
  return hipify_compat::read_lane(
      value, LaneId() - detail::rank<Lanes>() + static_cast<unsigned>(source) % Lanes);
}

template <class T, int Lanes = 32, int = 0>
class WarpReduce {
 public:
  struct TempStorage {};
  __device__ WarpReduce(TempStorage&) {}

  template <class Combine>
  __device__ T Reduce(T value, Combine combine, int count = Lanes) {
    const int last = (count < Lanes ? count : Lanes) - 1;
    for (int step = 1; step < Lanes; step *= 2) {
      const T later = hipify_compat::read_lane(value, LaneId() + step);
      if (detail::rank<Lanes>() + step <= last) value = combine(value, later);
    }
    return value;
  }
  template <class Combine, class Flag>
  __device__ T HeadSegmentedReduce(T value, Flag is_head, Combine combine) {
    return ReduceSegments(value, hipify_compat::vote(~0u, is_head != 0) >> 1, combine);
  }
  template <class Combine, class Flag>
  __device__ T TailSegmentedReduce(T value, Flag is_tail, Combine combine) {
    return ReduceSegments(value, hipify_compat::vote(~0u, is_tail != 0), combine);
  }

  __device__ T Sum(T value, int count = Lanes) { return Reduce(value, detail::Plus(), count); }
  template <class Flag>
  __device__ T HeadSegmentedSum(T value, Flag is_head) {
    return HeadSegmentedReduce(value, is_head, detail::Plus());
  }
  template <class Flag>
  __device__ T TailSegmentedSum(T value, Flag is_tail) {
    return TailSegmentedReduce(value, is_tail, detail::Plus());
  }

 private:
  template <class Combine>
  __device__ T ReduceSegments(T value, unsigned tails, Combine combine) {
    const int to_tail = __builtin_ctz((tails | 1u << 31) >> LaneId());
    return Reduce(value, combine, detail::rank<Lanes>() + to_tail + 1);
  }
};

template <class T, int Lanes = 32, int = 0>
class WarpScan {
 public:
  struct TempStorage {};
  __device__ WarpScan(TempStorage&) {}

  __device__ T Broadcast(HIPIFY_MAYBE_UNSET T value, HIPIFY_MAYBE_UNSET unsigned source) {
    return ShuffleIndex<Lanes>(value, source, ~0u);
  }

  template <class Combine>
  __device__ void InclusiveScan(T value, T& out, Combine combine) {
    for (int step = 1; step < Lanes; step *= 2) {
      const T earlier = hipify_compat::read_lane(value, LaneId() - step);
      if (detail::rank<Lanes>() >= step) value = combine(earlier, value);
    }
    out = value;
  }
  template <class Combine>
  __device__ void InclusiveScan(T value, T& out, Combine combine, T& total) {
    InclusiveScan(value, out, combine);
    total = Broadcast(out, Lanes - 1);
  }
  template <class Combine>
  __device__ void InclusiveScan(T value, T& out, T initial, Combine combine) {
    InclusiveScan(value, out, combine);
    out = combine(initial, out);
  }
  template <class Combine>
  __device__ void InclusiveScan(T value, T& out, T initial, Combine combine, T& total) {
    InclusiveScan(value, out, combine, total);
    out = combine(initial, out);
  }

  template <class Combine>
  __device__ void Scan(T value, T& inclusive, T& exclusive, Combine combine) {
    InclusiveScan(value, inclusive, combine);
    exclusive = ShuffleUp<Lanes>(inclusive, 1, 0, ~0u);
  }
  template <class Combine>
  __device__ void Scan(T value, T& inclusive, T& exclusive, T initial, Combine combine) {
    InclusiveScan(value, inclusive, initial, combine);
    exclusive = Shifted(inclusive, initial);
  }

  template <class Combine>
  __device__ void ExclusiveScan(T value, T& out, Combine combine) {
    Scan(value, value, out, combine);
  }
  template <class Combine>
  __device__ void ExclusiveScan(T value, T& out, T initial, Combine combine) {
    Scan(value, value, out, initial, combine);
  }
  template <class Combine>
  __device__ void ExclusiveScan(T value, T& out, Combine combine, T& total) {
    Scan(value, value, out, combine);
    total = Broadcast(value, Lanes - 1);
  }
  template <class Combine>
  __device__ void ExclusiveScan(T value, T& out, T initial, Combine combine, T& total) {
    InclusiveScan(value, value, initial, combine, total);
    out = Shifted(value, initial);
  }

  __device__ void InclusiveSum(T value, T& out) { InclusiveScan(value, out, detail::Plus()); }
  __device__ void InclusiveSum(T value, T& out, T& total) {
    InclusiveScan(value, out, detail::Plus(), total);
  }
  __device__ void ExclusiveSum(T value, T& out) { ExclusiveScan(value, out, T{}, detail::Plus()); }
  __device__ void ExclusiveSum(T value, T& out, T& total) {
    ExclusiveScan(value, out, T{}, detail::Plus(), total);
  }

 private:
  __device__ static T Shifted(T value, T first) {
    value = ShuffleUp<Lanes>(value, 1, 0, ~0u);
    return detail::rank<Lanes>() == 0 ? first : value;
  }
};

// These need only another default width.
template <class T, int Items, hipcub::WarpLoadAlgorithm Algorithm = hipcub::WARP_LOAD_DIRECT,
          int Lanes = 32, int = 0>
using WarpLoad = hipcub::WarpLoad<T, Items, Algorithm, Lanes>;
template <class T, int Items, hipcub::WarpStoreAlgorithm Algorithm = hipcub::WARP_STORE_DIRECT,
          int Lanes = 32, int = 0>
using WarpStore = hipcub::WarpStore<T, Items, Algorithm, Lanes>;
template <class T, int Items, int Lanes = 32, int = 0, int = 0>
using WarpExchange = hipcub::WarpExchange<T, Items, Lanes>;
template <class Key, int Items, int Lanes = 32, class Value = hipcub::NullType, int = 0>
using WarpMergeSort = hipcub::WarpMergeSort<Key, Items, Lanes, Value>;

// hipCUB's transposing and sorting algorithms go wrong in a block of several dimensions, and those
// that transpose by warps need whole wavefronts. The plainest algorithm gives the same result.
template <class T, int X, int Items,
          hipcub::BlockLoadAlgorithm Algorithm = hipcub::BLOCK_LOAD_DIRECT, int Y = 1, int Z = 1,
          int = 0>
using BlockLoad =
    hipcub::BlockLoad<T, X, Items,
                      (Y * Z == 1 && X % 64 == 0) || Algorithm == hipcub::BLOCK_LOAD_STRIPED
                          ? Algorithm
                          : hipcub::BLOCK_LOAD_DIRECT,
                      Y, Z>;
template <class T, int X, int Items,
          hipcub::BlockStoreAlgorithm Algorithm = hipcub::BLOCK_STORE_DIRECT, int Y = 1, int Z = 1,
          int = 0>
using BlockStore =
    hipcub::BlockStore<T, X, Items,
                       (Y * Z == 1 && X % 64 == 0) || Algorithm == hipcub::BLOCK_STORE_STRIPED
                           ? Algorithm
                           : hipcub::BLOCK_STORE_DIRECT,
                       Y, Z>;
template <class T, int X, int Items, int Bins,
          hipcub::BlockHistogramAlgorithm Algorithm = hipcub::BLOCK_HISTO_SORT, int Y = 1,
          int Z = 1, int = 0>
using BlockHistogram =
    hipcub::BlockHistogram<T, X, Items, Bins, Y * Z == 1 ? Algorithm : hipcub::BLOCK_HISTO_ATOMIC,
                           Y, Z>;

}  // namespace hipify_cub

#endif  // __HIPCC__
#endif  // HIPIFY_COMPAT_CUB_H
