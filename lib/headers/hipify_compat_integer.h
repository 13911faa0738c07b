// CUDA's integer functions that HIP lacks or defines otherwise, from hipify-cpp.
#ifndef HIPIFY_COMPAT_INTEGER_H
#define HIPIFY_COMPAT_INTEGER_H

#ifndef HIPIFY_COMPAT_BASE_H
#include "hipify_compat_base.h"
#endif

namespace hipify_compat {

// A parameter that every argument must be converted to, so that a project's own function of the
// same name is preferred even if it takes `int`.
struct Packed {
  unsigned word;

  template <class T>
  __host__ __device__ Packed(T value) : word(value) {}
  __host__ __device__ operator unsigned() const { return word; }
};

// Field `index` of a word that is packed with values of type Field.
template <class Field>
__host__ __device__ inline int field(unsigned word, unsigned index) {
  return static_cast<Field>(word >> (index * 8 * sizeof(Field)));
}

template <class Field>
__host__ __device__ inline int saturate(int value) {
  const int count = 1 << (8 * sizeof(Field));
  const int lowest = static_cast<Field>(-1) < 0 ? -count / 2 : 0;
  return value < lowest ? lowest : value >= lowest + count ? lowest + count - 1 : value;
}

template <class Field, class Operation>
__host__ __device__ inline unsigned each_field(unsigned x, unsigned y, Operation operation) {
  const unsigned bits = 8 * sizeof(Field);
  unsigned packed = 0;
  for (unsigned i = 0; i < 32 / bits; ++i) {
    const unsigned result = operation(field<Field>(x, i), field<Field>(y, i));
    packed |= (result & ((1u << bits) - 1u)) << (i * bits);
  }
  return packed;
}

template <class Field>
__host__ __device__ inline unsigned sum_differences(unsigned x, unsigned y) {
  unsigned sum = 0;
  for (unsigned i = 0; i < 4 / sizeof(Field); ++i) {
    sum += __builtin_abs(field<Field>(x, i) - field<Field>(y, i));
  }
  return sum;
}

// The dot product of x's fields with as many bytes of y, from byte `first` on.
template <class Field, class Byte>
__host__ __device__ inline unsigned dot(unsigned x, unsigned y, unsigned first, unsigned sum) {
  for (unsigned i = 0; i < 4 / sizeof(Field); ++i) {
    sum += field<Field>(x, i) * field<Byte>(y, first + i);
  }
  return sum;
}

template <class Vector>
__host__ __device__ inline unsigned word_of(const Vector& vector) {
  unsigned word;
  __builtin_memcpy(&word, &vector, sizeof word);
  return word;
}

// The fields of a word as type Field: two of sixteen bits, or the whole word.
template <class Field>
__host__ __device__ inline unsigned extremes(bool highest, unsigned x, unsigned y,
                                             bool* first = nullptr) {
  unsigned packed = 0;
  for (unsigned shift = 0; shift < 32; shift += 8 * sizeof(Field)) {
    const Field a = static_cast<Field>(x >> shift), b = static_cast<Field>(y >> shift);
    const bool takes_first = highest ? a >= b : a <= b;
    if (first) *first++ = takes_first;
    packed |= (takes_first ? x : y) & ~0u >> (32 - 8 * sizeof(Field)) << shift;
  }
  return packed;
}

template <class Field>
__host__ __device__ inline unsigned sums(unsigned x, unsigned y) {
  return sizeof(Field) == 4 ? x + y : ((x + y) & 0xffff) | ((x >> 16) + (y >> 16)) << 16;
}

}  // namespace hipify_compat

#define HIPIFY_FUNCTION(Result, name, parameters, ...)      \
  HIPIFY_SUPPLY(HIPIFY_ANYWHERE, Result, name) parameters { \
    using namespace hipify_compat;                          \
    return __VA_ARGS__;                                     \
  }

#define HIPIFY_MIN_MAX(T, least, greatest)             \
  HIPIFY_FUNCTION(T, least, (T a, T b), b < a ? b : a) \
  HIPIFY_FUNCTION(T, greatest, (T a, T b), a < b ? b : a)
HIPIFY_MIN_MAX(unsigned, umin, umax)
HIPIFY_MIN_MAX(long long, llmin, llmax)
HIPIFY_MIN_MAX(unsigned long long, ullmin, ullmax)

#define HIPIFY_DOT(name, Sum, Field, Byte, first, X, Y)                                   \
  HIPIFY_FUNCTION(Sum, name, (Sum x, Sum y, Sum sum), dot<Field, Byte>(x, y, first, sum)) \
  HIPIFY_FUNCTION(Sum, name, (X x, Y y, Sum sum),                                         \
                  dot<Field, Byte>(word_of(x), word_of(y), first, sum))
HIPIFY_DOT(__dp4a, int, signed char, signed char, 0, char4, char4)
HIPIFY_DOT(__dp4a, unsigned, unsigned char, unsigned char, 0, uchar4, uchar4)
HIPIFY_DOT(__dp2a_lo, int, short, signed char, 0, short2, char4)
HIPIFY_DOT(__dp2a_lo, unsigned, unsigned short, unsigned char, 0, ushort2, uchar4)
HIPIFY_DOT(__dp2a_hi, int, short, signed char, 2, short2, char4)
HIPIFY_DOT(__dp2a_hi, unsigned, unsigned short, unsigned char, 2, ushort2, uchar4)

// SIMD functions. `result` is computed from the fields `a` and `b`, of type Field.
#define HIPIFY_FIELDS(name, T, parameters, second, result)                                       \
  HIPIFY_FUNCTION(unsigned, name, parameters, each_field<T>(x, second, [](int a, int b) -> int { \
                    using Field [[maybe_unused]] = T;                                            \
                    return static_cast<void>(b), (result);                                       \
                  }))
#define HIPIFY_UNARY(name, result)                                    \
  HIPIFY_FIELDS(name##2, short, (hipify_compat::Packed x), 0, result) \
  HIPIFY_FIELDS(name##4, signed char, (hipify_compat::Packed x), 0, result)
#define HIPIFY_BINARY(name, sign, result)                                                   \
  HIPIFY_FIELDS(name##2, sign short, (hipify_compat::Packed x, hipify_compat::Packed y), y, \
                result)                                                                     \
  HIPIFY_FIELDS(name##4, sign char, (hipify_compat::Packed x, hipify_compat::Packed y), y, result)
#define HIPIFY_BOTH_SIGNS(name, result)  \
  HIPIFY_BINARY(name##s, signed, result) \
  HIPIFY_BINARY(name##u, unsigned, result)
#define HIPIFY_ORDER(name, test)                   \
  HIPIFY_BOTH_SIGNS(__vcmp##name, (test) ? -1 : 0) \
  HIPIFY_BOTH_SIGNS(__vset##name, test)
HIPIFY_UNARY(__vabs, __builtin_abs(a))
HIPIFY_UNARY(__vabsss, saturate<Field>(__builtin_abs(a)))
HIPIFY_UNARY(__vneg, -a)
HIPIFY_UNARY(__vnegss, saturate<Field>(-a))
HIPIFY_BINARY(__vadd, unsigned, a + b)
HIPIFY_BINARY(__vaddss, signed, saturate<Field>(a + b))
HIPIFY_BINARY(__vaddus, unsigned, saturate<Field>(a + b))
HIPIFY_BINARY(__vsub, unsigned, a - b)
HIPIFY_BINARY(__vsubss, signed, saturate<Field>(a - b))
HIPIFY_BINARY(__vsubus, unsigned, saturate<Field>(a - b))
HIPIFY_BINARY(__vhaddu, unsigned, (a + b) / 2)
HIPIFY_BINARY(__vcmpeq, unsigned, a == b ? -1 : 0)
HIPIFY_BINARY(__vcmpne, unsigned, a != b ? -1 : 0)
HIPIFY_BINARY(__vseteq, unsigned, a == b)
HIPIFY_BINARY(__vsetne, unsigned, a != b)
HIPIFY_BOTH_SIGNS(__vabsdiff, __builtin_abs(a - b))
HIPIFY_BOTH_SIGNS(__vavg, (a + b + (a + b < 0 ? -1 : 1)) / 2)
HIPIFY_BOTH_SIGNS(__vmax, a < b ? b : a)
HIPIFY_BOTH_SIGNS(__vmin, b < a ? b : a)
HIPIFY_ORDER(ge, a >= b)
HIPIFY_ORDER(gt, a > b)
HIPIFY_ORDER(le, a <= b)
HIPIFY_ORDER(lt, a < b)
HIPIFY_FUNCTION(unsigned, __vsads2, (unsigned x, unsigned y), sum_differences<short>(x, y))
HIPIFY_FUNCTION(unsigned, __vsadu2, (unsigned x, unsigned y), sum_differences<unsigned short>(x, y))
HIPIFY_FUNCTION(unsigned, __vsads4, (unsigned x, unsigned y), sum_differences<signed char>(x, y))
HIPIFY_FUNCTION(unsigned, __vsadu4, (unsigned x, unsigned y), sum_differences<unsigned char>(x, y))

// The functions for dynamic programming. `_relu` raises a negative result to zero.
#define HIPIFY_THREE(which, highest, suffix, T, Field)                         \
  HIPIFY_FUNCTION(T, __vi##which##3##suffix, (T x, T y, T z),                  \
                  extremes<Field>(highest, extremes<Field>(highest, x, y), z)) \
  HIPIFY_FUNCTION(T, __viadd##which##suffix, (T x, T y, T z),                  \
                  extremes<Field>(highest, sums<Field>(x, y), z))
#define HIPIFY_RELU(which, highest, suffix, T, Field)                          \
  HIPIFY_FUNCTION(T, __vi##which##suffix##_relu, (T x, T y),                   \
                  extremes<Field>(true, extremes<Field>(highest, x, y), 0))    \
  HIPIFY_FUNCTION(T, __vi##which##3##suffix##_relu, (T x, T y, T z),           \
                  extremes<Field>(true, (__vi##which##3##suffix)(x, y, z), 0)) \
  HIPIFY_FUNCTION(T, __viadd##which##suffix##_relu, (T x, T y, T z),           \
                  extremes<Field>(true, (__viadd##which##suffix)(x, y, z), 0))
#define HIPIFY_WORD(which, highest, suffix, T)                      \
  HIPIFY_THREE(which, highest, suffix, T, T)                        \
  HIPIFY_FUNCTION(T, __vib##which##suffix, (T x, T y, bool* first), \
                  extremes<T>(highest, x, y, first))
#define HIPIFY_HALVES(which, highest, suffix, Field)                                      \
  HIPIFY_THREE(which, highest, suffix, unsigned, Field)                                   \
  HIPIFY_SUPPLY(HIPIFY_ANYWHERE, unsigned, __vib##which##suffix)(unsigned x, unsigned y,  \
                                                                 bool* high, bool* low) { \
    bool first[2];                                                                        \
    const unsigned packed = hipify_compat::extremes<Field>(highest, x, y, first);         \
    *low = first[0];                                                                      \
    *high = first[1];                                                                     \
    return packed;                                                                        \
  }
#define HIPIFY_EXTREMES(...)                         \
  HIPIFY_WORD(__VA_ARGS__, _s32, int)                \
  HIPIFY_WORD(__VA_ARGS__, _u32, unsigned)           \
  HIPIFY_HALVES(__VA_ARGS__, _s16x2, short)          \
  HIPIFY_HALVES(__VA_ARGS__, _u16x2, unsigned short) \
  HIPIFY_RELU(__VA_ARGS__, _s32, int, int)           \
  HIPIFY_RELU(__VA_ARGS__, _s16x2, unsigned, short)
HIPIFY_EXTREMES(max, true)
HIPIFY_EXTREMES(min, false)

#if defined(__HIPCC__)
// HIP's results have the other signedness, which shows in comparisons and divisions.
HIPIFY_MEND(__device__, int, __popc)(unsigned x) { return __builtin_popcount(x); }
HIPIFY_MEND(__device__, int, __popcll)(unsigned long long x) { return __builtin_popcountll(x); }
HIPIFY_MEND(__device__, unsigned, __umul24)(unsigned x, unsigned y) {
  return (x & 0xffffff) * (y & 0xffffff);
}
HIPIFY_MEND(__device__, unsigned, __fns)(unsigned mask, unsigned base, int offset) {
  return __fns32(mask, base, offset);
}

// HIP's subtraction may overflow.
HIPIFY_MEND(__device__, unsigned, __sad)(int x, int y, unsigned sum) {
  const unsigned difference = static_cast<unsigned>(x) - static_cast<unsigned>(y);
  return x > y ? sum + difference : sum - difference;
}

// HIP's two overloads leave a call with uint64_t ambiguous.
HIPIFY_SUPPLY(__device__, int, __ffsll)(long x) { return __builtin_ffsl(x); }
HIPIFY_SUPPLY(__device__, int, __ffsll)(unsigned long x) { return __builtin_ffsl(x); }
#endif

#undef HIPIFY_EXTREMES
#undef HIPIFY_HALVES
#undef HIPIFY_WORD
#undef HIPIFY_RELU
#undef HIPIFY_THREE
#undef HIPIFY_FUNCTION
#undef HIPIFY_MIN_MAX
#undef HIPIFY_DOT
#undef HIPIFY_FIELDS
#undef HIPIFY_UNARY
#undef HIPIFY_BINARY
#undef HIPIFY_BOTH_SIGNS
#undef HIPIFY_ORDER

#endif  // HIPIFY_COMPAT_INTEGER_H
