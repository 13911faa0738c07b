// `nvcuda::wmma` in ordinary arithmetic, from hipify-cpp. It does not use the matrix cores.
//
// Each of a warp's 32 lanes holds the same items of a fragment as on NVIDIA's GPUs from sm_80 on.
// The lanes form eight quads. A quad holds every eighth row of A and every eighth column of B, and
// its four lanes share their depth in turn.
#ifndef HIPIFY_COMPAT_WMMA_H
#define HIPIFY_COMPAT_WMMA_H

#ifndef HIPIFY_COMPAT_BASE_H
#include "hipify_compat_base.h"
#endif
#ifndef HIPIFY_COMPAT_WARP_H
#include "hipify_compat_warp.h"
#endif

#if defined(__HIPCC__)

#ifndef __HIPCC_RTC__
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#endif

namespace nvcuda {
namespace wmma {

struct row_major;
struct col_major;
struct matrix_a;
struct matrix_b;
struct accumulator;
enum layout_t { mem_row_major, mem_col_major };

namespace precision {
struct tf32;
}

namespace experimental {
namespace precision {
struct u4;
struct s4;
struct b1;
}  // namespace precision
enum bmmaBitOp { bmmaBitOpXOR = 1, bmmaBitOpAND = 2 };
enum bmmaAccumulateOp { bmmaAccumulateOpPOPC = 1 };
}  // namespace experimental

// Rounds to nearest, and a tie away from zero.
__device__ inline float __float_to_tf32(float x) {
  const unsigned bits = hipify_compat::bits_as<unsigned>(x);
  return x != x ? x : hipify_compat::bits_as<float>((bits + 0x1000) & ~0x1fffu);
}

namespace details {

// How a type of item is stored: so many in a `Stored`.
template <class T, int Packed = 1>
struct Storage {
  using Stored = T;
  static constexpr int packed = Packed;
};
template <class T>
struct Format : Storage<T> {};
template <>
struct Format<precision::tf32> : Storage<float> {};
template <>
struct Format<experimental::precision::u4> : Storage<unsigned, 8> {};
template <>
struct Format<experimental::precision::s4> : Storage<int, 8> {};
template <>
struct Format<experimental::precision::b1> : Storage<unsigned, 32> {};

template <class T, int Count>
struct alignas(8) Items {
  using element_type = T;
  using storage_element_type = typename Format<T>::Stored;
  enum { num_elements = Count * Format<T>::packed, num_storage_elements = Count };

  storage_element_type x[Count];
};

__device__ inline int quad() { return hipify_compat::lane_id() / 4; }
__device__ inline int place_in_quad() { return hipify_compat::lane_id() % 4; }

// The layout of A, whose lines are its rows, or of B, whose lines are its columns. `Other` is the
// other operand's number of lines. Depths count stored items.
template <bool IsA, int Lines, int Other, int Depth, class T>
struct Operand {
  using Stored = typename Format<T>::Stored;
  // A lane holds runs of neighbours that fill a register.
  static constexpr int run = sizeof(Stored) < 4 ? 4 / sizeof(Stored) : 1;
  static constexpr int runs = Depth / Format<T>::packed / run / 4;
  static constexpr int bands = Lines / 8;
  static constexpr int distinct = bands * runs * run;
  // A fragment of halves repeats its items, to have the size that it has on sm_70.
  static constexpr int count = __is_same(T, __half) ? 16 : distinct;
  // The hardware multiplies 16 lines of the longer operand at a time by 8 of the other.
  static constexpr int together = Lines > Other || (IsA && Lines == 16) ? 2 : 1;

  // Where a lane keeps the `step`th of its items from the line in the `band`th eight.
  __device__ static constexpr int index(int band, int step) {
    return ((band / together * runs + step / run) * together + band % together) * run + step % run;
  }
  __device__ static int depth(int step) {
    return (step / run * 4 + place_in_quad()) * run + step % run;
  }
};

template <class Use, int Rows, int Columns, int Depth, class T>
struct Layout;
template <int Rows, int Columns, int Depth, class T>
struct Layout<matrix_a, Rows, Columns, Depth, T> : Operand<true, Rows, Columns, Depth, T> {};
template <int Rows, int Columns, int Depth, class T>
struct Layout<matrix_b, Rows, Columns, Depth, T> : Operand<false, Columns, Rows, Depth, T> {};

// In each tile of 8 by 8 sums, a quad holds one line of the longer operand, and each of its lanes
// two lines of the other.
template <int Rows, int Columns, int Depth, class T>
struct Layout<accumulator, Rows, Columns, Depth, T> {
  static constexpr int count = Rows * Columns / 32;
  static constexpr bool quads_hold_rows = Rows >= Columns;
  static constexpr int long_bands = (quads_hold_rows ? Rows : Columns) / 8;

  __device__ static constexpr int long_band(int index) { return index / 2 % long_bands; }
  __device__ static constexpr int short_band(int index) { return index / 2 / long_bands; }
  __device__ static size_t offset(int index, unsigned stride, layout_t layout) {
    const size_t along = long_band(index) * 8 + quad();
    const size_t across = short_band(index) * 8 + place_in_quad() * 2 + index % 2;
    return quads_hold_rows == (layout == mem_row_major) ? along * stride + across
                                                        : across * stride + along;
  }
};

template <class Sum, class T>
__device__ inline Sum widened(T item) {
  return static_cast<Sum>(item);
}
template <>
__device__ inline float widened<float>(__half item) {
  return __half2float(item);
}

// Adds the product of two stored items to a sum.
template <class T>
struct Product {
  __device__ float operator()(T a, T b, float sum) const {
    return __builtin_fmaf(widened<float>(a), widened<float>(b), sum);
  }
  __device__ int operator()(T a, T b, int sum) const { return sum + int(a) * int(b); }
};
template <>
struct Product<double> {
  __device__ double operator()(double a, double b, double sum) const {
    return __builtin_fma(a, b, sum);
  }
};
template <>
struct Product<precision::tf32> {
  __device__ static float cut(float x) {
    return hipify_compat::bits_as<float>(hipify_compat::bits_as<unsigned>(x) & ~0x1fffu);
  }
  __device__ float operator()(float a, float b, float sum) const {
    return __builtin_fmaf(cut(a), cut(b), sum);
  }
};
struct NibbleProduct {
  template <class Word>
  __device__ int operator()(Word a, Word b, int sum) const {
    for (int shift = 0; shift < 32; shift += 4)
      sum += (Word(unsigned(a) << shift) >> 28) * (Word(unsigned(b) << shift) >> 28);
    return sum;
  }
};
template <>
struct Product<experimental::precision::u4> : NibbleProduct {};
template <>
struct Product<experimental::precision::s4> : NibbleProduct {};

// Adds to each of this lane's sums the products along the whole depth.
template <class Sums, class Long, class Short, class Sum, class LongItems, class ShortItems,
          class Multiply>
__device__ inline void multiply(Sum* sums, const LongItems& longer, const ShortItems& shorter,
                                Multiply add_product) {
  using hipify_compat::read_lane;
#pragma nounroll
  for (int place = 0; place < 4; ++place) {
    const LongItems line = read_lane(longer, quad() * 4 + place);
    const ShortItems two[] = {read_lane(shorter, place_in_quad() * 8 + place),
                              read_lane(shorter, place_in_quad() * 8 + 4 + place)};
#pragma unroll
    for (int at = 0; at < Sums::count; ++at) {
#pragma unroll
      for (int step = 0; step < Long::runs * Long::run; ++step) {
        sums[at] = add_product(line.x[Long::index(Sums::long_band(at), step)],
                               two[at % 2].x[Short::index(Sums::short_band(at), step)], sums[at]);
      }
    }
  }
}

template <int Rows, int Columns, int Depth, class T, class Sum, class Left, class Right,
          class Multiply = Product<T>>
__device__ inline void add_products(Sum* sums, const Left& a, const Right& b,
                                    Multiply add_product = {}) {
  using Sums = Layout<accumulator, Rows, Columns, Depth, Sum>;
  using LayoutA = Layout<matrix_a, Rows, Columns, Depth, T>;
  using LayoutB = Layout<matrix_b, Rows, Columns, Depth, T>;
  if (Sums::quads_hold_rows) {
    multiply<Sums, LayoutA, LayoutB>(sums, a, b, add_product);
  } else {
    multiply<Sums, LayoutB, LayoutA>(sums, b, a, add_product);
  }
}

}  // namespace details

template <class Use, int Rows, int Columns, int Depth, class T, class Order = void>
class fragment : public details::Items<T, details::Layout<Use, Rows, Columns, Depth, T>::count> {};

template <class T, int Count>
__device__ inline void fill_fragment(details::Items<T, Count>& to,
                                     const typename details::Format<T>::Stored& value) {
  constexpr int bits = 32 / details::Format<T>::packed;
  auto item = value;
  if (bits < 32) {
    constexpr unsigned lowest = ~0u >> (32 - bits);
    unsigned word = 0;
    __builtin_memcpy(&word, &item, sizeof item < 4 ? sizeof item : 4);
    word = (word & lowest) * (~0u / lowest);
    __builtin_memcpy(static_cast<void*>(&item), &word, sizeof item < 4 ? sizeof item : 4);
  }
#pragma unroll
  for (int at = 0; at < Count; ++at) to.x[at] = item;
}

// Loads and stores are made by the whole warp, so one lane may read what another has written.
template <class Use, int Rows, int Columns, int Depth, class T, class Order>
__device__ inline void load_matrix_sync(fragment<Use, Rows, Columns, Depth, T, Order>& to,
                                        const void* from, unsigned stride) {
  using Layout = details::Layout<Use, Rows, Columns, Depth, T>;
  constexpr bool lines_are_whole = __is_same(Use, matrix_a) == __is_same(Order, row_major);
  const auto* items = static_cast<const typename Layout::Stored*>(from);
  stride /= details::Format<T>::packed;
  hipify_syncwarp();
#pragma unroll
  for (int at = 0; at < Layout::distinct; ++at) {
    const int band = at % Layout::bands, step = at / Layout::bands;
    const size_t line = band * 8 + details::quad(), depth = Layout::depth(step);
    to.x[Layout::index(band, step)] =
        items[lines_are_whole ? line * stride + depth : depth * stride + line];
  }
#pragma unroll
  for (int at = Layout::distinct; at < Layout::count; ++at) to.x[at] = to.x[at % Layout::distinct];
}

template <int Rows, int Columns, int Depth, class T>
__device__ inline void load_matrix_sync(fragment<accumulator, Rows, Columns, Depth, T>& to,
                                        const typename details::Format<T>::Stored* from,
                                        unsigned stride, layout_t layout) {
  using Layout = details::Layout<accumulator, Rows, Columns, Depth, T>;
  hipify_syncwarp();
#pragma unroll
  for (int at = 0; at < Layout::count; ++at) to.x[at] = from[Layout::offset(at, stride, layout)];
}

template <int Rows, int Columns, int Depth, class T>
__device__ inline void store_matrix_sync(typename details::Format<T>::Stored* to,
                                         const fragment<accumulator, Rows, Columns, Depth, T>& from,
                                         unsigned stride, layout_t layout) {
  using Layout = details::Layout<accumulator, Rows, Columns, Depth, T>;
  hipify_syncwarp();
#pragma unroll
  for (int at = 0; at < Layout::count; ++at) to[Layout::offset(at, stride, layout)] = from.x[at];
  hipify_syncwarp();
}

#define HIPIFY_SHAPE int Rows, int Columns, int Depth, class OrderA, class OrderB
#define HIPIFY_OPERANDS(Result, T, Addend)                         \
  fragment<accumulator, Rows, Columns, Depth, Result>&d,           \
      const fragment<matrix_a, Rows, Columns, Depth, T, OrderA>&a, \
      const fragment<matrix_b, Rows, Columns, Depth, T, OrderB>&b, \
      const fragment<accumulator, Rows, Columns, Depth, Addend>&c

// Halves are summed as floats, and rounded once.
template <HIPIFY_SHAPE, class Result, class T, class Addend>
__device__ inline void mma_sync(HIPIFY_OPERANDS(Result, T, Addend)) {
  using Sum = decltype(details::Product<T>()(a.x[0], b.x[0], 0.0f));
  Sum sums[Rows * Columns / 32];
#pragma unroll
  for (int at = 0; at < d.num_elements; ++at) sums[at] = details::widened<Sum>(c.x[at]);
  details::add_products<Rows, Columns, Depth, T>(sums, a, b);
#pragma unroll
  for (int at = 0; at < d.num_elements; ++at) d.x[at] = static_cast<Result>(sums[at]);
}

template <HIPIFY_SHAPE, class T>
__device__ inline void mma_sync(HIPIFY_OPERANDS(int, T, int), bool saturates = false) {
  int products[Rows * Columns / 32] = {};
  details::add_products<Rows, Columns, Depth, T>(products, a, b);
#pragma unroll
  for (int at = 0; at < d.num_elements; ++at) {
    int sum;
    const bool overflows = __builtin_add_overflow(c.x[at], products[at], &sum);
    d.x[at] = !(overflows && saturates) ? sum : sum < 0 ? __INT_MAX__ : ~__INT_MAX__;
  }
}

template <HIPIFY_SHAPE>
__device__ inline void bmma_sync(
    HIPIFY_OPERANDS(int, experimental::precision::b1, int),
    experimental::bmmaBitOp operation = experimental::bmmaBitOpXOR,
    experimental::bmmaAccumulateOp = experimental::bmmaAccumulateOpPOPC) {
  d = c;
  details::add_products<Rows, Columns, Depth, experimental::precision::b1>(
      d.x, a, b, [=](unsigned left, unsigned right, unsigned sum) {
        return sum + __builtin_popcount(operation == experimental::bmmaBitOpXOR ? left ^ right
                                                                                : left & right);
      });
}
#undef HIPIFY_OPERANDS
#undef HIPIFY_SHAPE

}  // namespace wmma
}  // namespace nvcuda

#endif  // __HIPCC__
#endif  // HIPIFY_COMPAT_WMMA_H
