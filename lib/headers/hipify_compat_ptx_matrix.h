// PTX's matrix instructions, with NVIDIA's layout of values over 32 lanes, from hipify-cpp.
//
// Lanes fetch their operands by shuffles and multiply them one by one. That is right on every AMD
// GPU, and does not use the matrix cores.
//
// Four neighbouring lanes are a quad. Quad g holds rows g and g + 8 of A, C and D, and column g of
// B. Its lane t holds columns 2t and 2t + 1 of C and D, and the t-th share of each stretch of k.
#ifndef HIPIFY_COMPAT_PTX_MATRIX_H
#define HIPIFY_COMPAT_PTX_MATRIX_H

#if defined(__HIPCC__)

#ifndef HIPIFY_COMPAT_PTX_H
#include "hipify_compat_ptx.h"
#endif
#ifndef HIPIFY_COMPAT_PTX_FORMATS_H
#include "hipify_compat_ptx_formats.h"
#endif
#ifndef HIPIFY_COMPAT_ROUNDING_H
#include "hipify_compat_rounding.h"
#endif
#ifndef HIPIFY_COMPAT_WARP_H
#include "hipify_compat_warp.h"
#endif

HIPIFY_PTX_BEGIN
namespace hipify_ptx {

using hipify_compat::lane_id;
using hipify_compat::read_lane;

// An 8x8 matrix of 16-bit numbers has a row in each quad.
__device__ inline u32 movmatrix(In<b32> pair) {
  const u32 column = lane_id() / 4, first = lane_id() % 4 * 8 + column / 2, shift = column % 2 * 16;
  return (read_lane(pair.value, first) >> shift & 0xffff) |
         read_lane(pair.value, first + 4) >> shift << 16;
}

// Lanes 8m to 8m + 7 give the addresses of the rows of matrix m.
__device__ inline Address share_of_row(Address rows, int matrix) {
  return {read_lane(rows.offset, 8 * matrix + lane_id() / 4), lane_id() % 4 * 4};
}

template <Qualifier... Qs>
__device__ inline Vector<u32, vector_size<Qs...>()> ldmatrix(Address rows) {
  Vector<u32, vector_size<Qs...>()> pairs;
  hipify_syncwarp();
  for (int i = 0; i < vector_size<Qs...>(); ++i) {
    pairs[i] = ld<b32, shared>(share_of_row(rows, i));
    if (has<Qs...>(trans)) pairs[i] = movmatrix(pairs[i]);
  }
  return pairs;
}

template <Qualifier... Qs>
__device__ inline void stmatrix(Address rows, const In<b32> (&pairs)[vector_size<Qs...>()]) {
  for (int i = 0; i < vector_size<Qs...>(); ++i)
    st<b32, shared>(share_of_row(rows, i),
                    has<Qs...>(trans) ? movmatrix(pairs[i]) : pairs[i].value);
  hipify_syncwarp();
}

// The registers of a fragment, and the type in which its products are summed.
template <class T>
using Register = If<__is_same(T, f64), f64, u32>;
template <class T>
using Sum = If<__is_same(T, f64), f64, If<Traits<T>::is_float, f32, s64>>;

template <class T>
__device__ inline auto element(u32 bits, int index) -> If<Traits<T>::is_float, f32, s32> {
  if constexpr (Traits<T>::is_float) {
    return widen<T>(bits, index);
  } else {
    return static_cast<s32>(
        extend(bits >> index * Traits<T>::width, Traits<T>::width, Traits<T>::is_signed));
  }
}

// Adds the products of the numbers in two registers.
template <class OfA, class OfB, Qualifier... Qs>
__device__ inline Sum<OfA> accumulate(Sum<OfA> total, Register<OfA> a, Register<OfA> b) {
  if constexpr (__is_same(OfA, f64)) {
    return hipify_compat::multiply_add(rounding<Qs...>(), a, b, total);
  } else if constexpr (__is_same(OfA, b1)) {
    return total + __builtin_popcount(has<Qs...>(and_) ? a & b : a ^ b);
  } else {
    for (int i = 0; i < 32 / Traits<OfA>::width; ++i)
      total += element<OfA>(a, i) * element<OfB>(b, i);
    return total;
  }
}

// The numbers of C in its registers, of which those of f16 hold two each.
template <class OfC, int Count>
using Sums = Vector<Sum<OfC>, __is_same(OfC, f16) ? 2 * Count : Count>;

template <class OfC, int Count>
__device__ inline Sums<OfC, Count> sums_of(const In<Register<OfC>> (&c)[Count]) {
  Sums<OfC, Count> sums;
  for (int i = 0; i < Count; ++i) {
    if constexpr (__is_same(OfC, f16)) {
      sums[2 * i] = widen<f16>(c[i], 0);
      sums[2 * i + 1] = widen<f16>(c[i], 1);
    } else {
      sums[i] = as<OfC>(c[i].value);
    }
  }
  return sums;
}

template <class OfD, int Count>
using Results = If<__is_same(OfD, f16), Vector<u32, Count / 2>, Vector<OfD, Count>>;

template <class OfD, Qualifier... Qs, class T, int Count>
__device__ inline Results<OfD, Count> results_of(Vector<T, Count> sums) {
  Results<OfD, Count> d;
  for (int i = 0; i < Count; ++i) {
    if constexpr (__is_same(OfD, f16)) {
      if (i % 2 == 0) d[i / 2] = narrow<f16>(sums[i]) | narrow<f16>(sums[i + 1]) << 16;
    } else if constexpr (has<Qs...>(satfinite)) {
      d[i] = static_cast<OfD>(saturate(sums[i], 32, true));
    } else {
      d[i] = static_cast<OfD>(sums[i]);
    }
  }
  return d;
}

// The products are functions of their own, since a kernel may hold hundreds of them.
#define HIPIFY_PRODUCT __device__ __attribute__((noinline))

// A has a register for each of its rows and each stretch of k, and B one for each stretch.
template <class OfA, class OfB, Qualifier... Qs, int InA, int InB, int Count>
HIPIFY_PRODUCT Vector<Sum<OfA>, Count> product(Vector<Register<OfA>, InA> a,
                                               Vector<Register<OfA>, InB> b,
                                               Vector<Sum<OfA>, Count> sums) {
  constexpr int rows = Count / 2;
  static_assert(InA == rows * InB, "the operands do not fit the shape");
  const u32 quad = lane_id() & ~3u, columns = lane_id() % 4 * 8;
#pragma unroll
  for (int stretch = 0; stretch < InB; ++stretch) {
#pragma unroll
    for (u32 share = 0; share < 4; ++share) {
      const Register<OfA> even = read_lane(b[stretch], columns + share);
      const Register<OfA> odd = read_lane(b[stretch], columns + 4 + share);
#pragma unroll
      for (int i = 0; i < rows; ++i) {
        const Register<OfA> of_row = read_lane(a[rows * stretch + i], quad + share);
        sums[2 * i] = accumulate<OfA, OfB, Qs...>(sums[2 * i], of_row, even);
        sums[2 * i + 1] = accumulate<OfA, OfB, Qs...>(sums[2 * i + 1], of_row, odd);
      }
    }
  }
  return sums;
}

// The shape follows from the numbers of registers.
template <class OfD, class OfA, class OfB, class OfC, Qualifier... Qs, int InA, int InB, int InC>
__device__ inline Results<OfD, __is_same(OfC, f16) ? 2 * InC : InC> mma(
    const In<Register<OfA>> (&a)[InA], const In<Register<OfA>> (&b)[InB],
    const In<Register<OfC>> (&c)[InC]) {
  return results_of<OfD, Qs...>(
      product<OfA, OfB, Qs...>(vector_of(a), vector_of(b), sums_of<OfC>(c)));
}

// A holds two of each four numbers of a row. For each of them, two bits of `places` say which.
// `selector` says which lanes of a quad hold those bits.
template <class OfA, class OfB, int InA>
HIPIFY_PRODUCT Vector<Sum<OfA>, 4> sparse_product(Vector<u32, InA> a, Vector<u32, InA> b,
                                                  Vector<Sum<OfA>, 4> sums, u32 places,
                                                  u32 selector) {
  constexpr int numbers = 32 / Traits<OfA>::width;
  const u32 quad = lane_id() & ~3u, columns = lane_id() % 4 * 8;
#pragma unroll
  for (int index = 0; index < InA; ++index) {
    const int stretch = index / 2, i = index % 2;
    const u32 of_stretch = numbers == 2
                               ? read_lane(places, quad + selector * InA / 2 + stretch) >> 16 * i
                               : read_lane(places, quad + selector * InA + index);
#pragma nounroll
    for (u32 share = 0; share < 4; ++share) {
      const u32 of_row = read_lane(a[index], quad + share);
      const u32 source = share < 2 ? b[2 * stretch] : b[2 * stretch + 1];
#pragma unroll
      for (int j = 0; j < 2; ++j) {
        const u32 first = columns + 4 * j + share % 2 * 2;
        const u64 dense = read_lane(source, first) | u64(read_lane(source, first + 1)) << 32;
        for (int n = 0; n < numbers; ++n) {
          const u32 place = n / 2 * 4 + (of_stretch >> 2 * (share * numbers + n) & 3);
          sums[2 * i + j] +=
              element<OfA>(of_row, n) * element<OfB>(u32(dense >> place * Traits<OfB>::width), 0);
        }
      }
    }
  }
  return sums;
}

template <class OfD, class OfA, class OfB, class OfC, Qualifier... Qs, int InA, int InC>
__device__ inline Results<OfD, 4> mma_sparse(const In<u32> (&a)[InA], const In<u32> (&b)[InA],
                                             const In<Register<OfC>> (&c)[InC], u32 places,
                                             u32 selector) {
  return results_of<OfD, Qs...>(
      sparse_product<OfA, OfB>(vector_of(a), vector_of(b), sums_of<OfC>(c), places, selector));
}

// m8n8k4 of f16 is four products, each in a quad and in the quad 16 lanes further on. A lane holds
// either one line's four steps of k, or one step of four lines.
template <bool HoldsLine>
__device__ inline f32 quad_pair_element(u64 numbers, u32 line, u32 k) {
  const u32 lane = (lane_id() & 12) + line / 4 * 16 + (HoldsLine ? line % 4 : k);
  return widen<f16>(u32(read_lane(numbers, lane) >> 16 * (HoldsLine ? k : line % 4)));
}

template <class OfD, Qualifier LayoutOfA, Qualifier LayoutOfB>
HIPIFY_PRODUCT Vector<f32, 8> quad_pair_product(u64 a, u64 b, Vector<f32, 8> sums) {
  const u32 lane = lane_id();
#pragma nounroll
  for (u32 k = 0; k < 4; ++k) {
#pragma unroll
    for (u32 i = 0; i < 8; ++i) {
      const u32 m = lane / 16 * 4 + (__is_same(OfD, f16) ? lane % 4 : (lane & 1) + (i & 2));
      const u32 n = __is_same(OfD, f16) ? i : (i & 5) + (lane & 2);
      sums[i] += quad_pair_element<(LayoutOfA == row)>(a, m, k) *
                 quad_pair_element<(LayoutOfB == col)>(b, n, k);
    }
  }
  return sums;
}
#undef HIPIFY_PRODUCT

template <class OfD, Qualifier LayoutOfA, Qualifier LayoutOfB, int InC>
__device__ inline Results<OfD, 8> mma_quad_pairs(const In<u64> (&a)[2], const In<u64> (&b)[2],
                                                 const In<Register<OfD>> (&c)[InC]) {
  return results_of<OfD>(
      quad_pair_product<OfD, LayoutOfA, LayoutOfB>(pack<u64>(a), pack<u64>(b), sums_of<OfD>(c)));
}

}  // namespace hipify_ptx
HIPIFY_PTX_END

#endif
#endif  // HIPIFY_COMPAT_PTX_MATRIX_H
