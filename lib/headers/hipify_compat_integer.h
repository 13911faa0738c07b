// CUDA's integer functions that HIP lacks, from hipify-cpp.
//
// Each is a template, so that a function of the same name in the project or in ROCm wins, and its
// name is in parentheses, so that a macro of that name does no harm.
#ifndef HIPIFY_COMPAT_INTEGER_H
#define HIPIFY_COMPAT_INTEGER_H

#ifndef __HIPCC_RTC__
#include <hip/hip_runtime.h>
#endif

namespace hipify_compat {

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

}  // namespace hipify_compat

#define HIPIFY_FUNCTION(Result, name, parameters, ...) \
  template <class = void>                              \
  __host__ __device__ inline Result(name) parameters { \
    using namespace hipify_compat;                     \
    return __VA_ARGS__;                                \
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
#define HIPIFY_UNARY(name, result)                       \
  HIPIFY_FIELDS(name##2, short, (unsigned x), 0, result) \
  HIPIFY_FIELDS(name##4, signed char, (unsigned x), 0, result)
#define HIPIFY_BINARY(name, sign, result)                                 \
  HIPIFY_FIELDS(name##2, sign short, (unsigned x, unsigned y), y, result) \
  HIPIFY_FIELDS(name##4, sign char, (unsigned x, unsigned y), y, result)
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

#undef HIPIFY_FUNCTION
#undef HIPIFY_MIN_MAX
#undef HIPIFY_DOT
#undef HIPIFY_FIELDS
#undef HIPIFY_UNARY
#undef HIPIFY_BINARY
#undef HIPIFY_BOTH_SIGNS
#undef HIPIFY_ORDER

#endif  // HIPIFY_COMPAT_INTEGER_H
