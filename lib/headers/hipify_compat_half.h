// CUDA's half and bfloat16 functions that HIP lacks or defines otherwise, from hipify-cpp.
#ifndef HIPIFY_COMPAT_HALF_H
#define HIPIFY_COMPAT_HALF_H

#ifndef HIPIFY_COMPAT_CASTS_H
#include "hipify_compat_casts.h"
#endif

#if defined(__HIPCC__)

#ifndef __HIPCC_RTC__
#include <hip/hip_fp16.h>
// ROCm 6 has these in a nameless namespace, where those for bfloat16 would hide them from `::hlog`.
using ::hceil, ::hcos, ::hexp, ::hexp10, ::hexp2, ::hfloor, ::hlog, ::hlog10, ::hlog2, ::hrcp,
    ::hrint, ::hrsqrt, ::hsin, ::hsqrt, ::htrunc;
#include <hip/hip_bf16.h>
#endif

namespace hipify_compat {

// Both formats are compared as floats, which hold all of their values.
HIPIFY_ANYWHERE inline float widen(__half x) { return __half2float(x); }
HIPIFY_ANYWHERE inline float widen(__hip_bfloat16 x) { return __bfloat162float(x); }

template <class T>
HIPIFY_ANYWHERE T nearest(float x);
template <>
HIPIFY_ANYWHERE inline __half nearest<__half>(float x) {
  return __float2half(x);
}
template <>
HIPIFY_ANYWHERE inline __hip_bfloat16 nearest<__hip_bfloat16>(float x) {
  return __float2bfloat16(x);
}

template <class T>
HIPIFY_ANYWHERE inline T narrow(Round mode, float x) {
  const T rounded = nearest<T>(x);
  if (mode == Round::nearest || widen(rounded) == x || x != x) return rounded;
  const bool overshot = __builtin_fabsf(widen(rounded)) > __builtin_fabsf(x);
  const bool outward = mode == (x < 0 ? Round::down : Round::up);
  return bits_as<T>(
      static_cast<unsigned short>(bits_as<unsigned short>(rounded) - overshot + outward));
}

__device__ inline __half fused(__half a, __half b, __half c) { return __hfma(a, b, c); }

// A float that lies midway between two bfloat16 numbers does not show which one is nearer.
__device__ inline __hip_bfloat16 fused(__hip_bfloat16 a, __hip_bfloat16 b, __hip_bfloat16 c) {
  const float quick = __builtin_fmaf(widen(a), widen(b), widen(c));
  if ((bits_as<unsigned>(quick) & 0xffff) != 0x8000) return __float2bfloat16(quick);
  const double product = static_cast<double>(widen(a)) * widen(b), addend = widen(c);
  const double sum = product + addend;
  const double excess =
      fabs(product) < fabs(addend) ? product - (sum - addend) : addend - (sum - product);
  return __float2bfloat16(to_odd(sum, excess));
}

// Rounding a float's sum or product again is harmless, as it has over twice the digits.
template <class T>
HIPIFY_ANYWHERE inline T unfused(float result) {
  return nearest<T>(opaque(result));
}
template <class T>
HIPIFY_ANYWHERE inline float operand(T x) {
  return opaque(widen(x));
}

template <class T>
HIPIFY_ANYWHERE inline T saturated(T x) {
  return widen(x) > 1 ? nearest<T>(1) : widen(x) > 0 ? x : nearest<T>(0);
}

template <class T>
HIPIFY_ANYWHERE inline T rectified(T x) {
  return widen(x) <= 0 ? nearest<T>(0) : x;
}

// Of two numbers, the one on the given side, where -0 is below +0. `nan_wins` or it loses.
template <class T>
HIPIFY_ANYWHERE inline T extreme(bool highest, bool nan_wins, T a, T b) {
  const float x = widen(a), y = widen(b);
  const short one = bits_as<short>(a), other = bits_as<short>(b);
  if (x == y) return bits_as<T>(static_cast<short>(highest ? one & other : one | other));
  if (nan_wins && __builtin_isunordered(x, y)) return bits_as<T>(short{0x7fff});
  return nearest<T>(highest ? __builtin_fmaxf(x, y) : __builtin_fminf(x, y));
}

// Atomically updates a value of two or four bytes, by swapping the word that holds it.
template <class T, class Update>
__device__ inline T update_in_word(T* to, Update update) {
  const size_t offset = reinterpret_cast<size_t>(to) & 3;
  unsigned* word = reinterpret_cast<unsigned*>(reinterpret_cast<char*>(to) - offset);
  const unsigned shift = 8 * offset, mask = ~0u >> (32 - 8 * sizeof(T)) << shift;
  for (unsigned seen = *word;;) {
    unsigned bits = (seen & mask) >> shift;
    T old;
    __builtin_memcpy(static_cast<void*>(&old), &bits, sizeof(T));
    const T updated = update(old);
    __builtin_memcpy(&bits, &updated, sizeof(T));
    const unsigned found = atomicCAS(word, seen, (seen & ~mask) | (bits << shift));
    if (found == seen) return old;
    seen = found;
  }
}

}  // namespace hipify_compat

// Below, T is the type of one number and P that of a pair.
#define HIPIFY_DEFINE(how, where, Result, name, parameters, ...) \
  how(where, Result, name) parameters {                          \
    using namespace hipify_compat;                               \
    return __VA_ARGS__;                                          \
  }
#define HIPIFY_FUNCTION(...) HIPIFY_DEFINE(HIPIFY_MEND, HIPIFY_ANYWHERE, __VA_ARGS__)
#define HIPIFY_ON_DEVICE(...) HIPIFY_DEFINE(HIPIFY_MEND, __device__, __VA_ARGS__)

#define HIPIFY_FROM(name, mode, T, Number) \
  HIPIFY_FUNCTION(T, name, (Number x), narrow<T>(mode, to_odd(x)))
#define HIPIFY_TO(name, mode, T, Integer) \
  HIPIFY_FUNCTION(Integer, name, (T x), to_integer<Integer>(mode, widen(x)))
#define HIPIFY_INTEGER(T, format, word, Integer)                 \
  HIPIFY_EACH_MODE(HIPIFY_FROM, __##word##2##format, T, Integer) \
  HIPIFY_EACH_MODE(HIPIFY_TO, __##format##2##word, T, Integer)
#define HIPIFY_CONVERSIONS(T, format)                             \
  HIPIFY_INTEGER(T, format, short, short)                         \
  HIPIFY_INTEGER(T, format, ushort, unsigned short)               \
  HIPIFY_INTEGER(T, format, int, int)                             \
  HIPIFY_INTEGER(T, format, uint, unsigned)                       \
  HIPIFY_INTEGER(T, format, ll, long long)                        \
  HIPIFY_INTEGER(T, format, ull, unsigned long long)              \
  HIPIFY_TO(__##format##2char_rz, Round::zero, T, signed char)    \
  HIPIFY_TO(__##format##2uchar_rz, Round::zero, T, unsigned char) \
  HIPIFY_EACH_MODE(HIPIFY_FROM, __float2##format, T, float)       \
  HIPIFY_FROM(__double2##format, Round::nearest, T, double)

#define HIPIFY_BINARY(T, P, name, suffix, ...)              \
  HIPIFY_FUNCTION(T, name##suffix, (T a, T b), __VA_ARGS__) \
  HIPIFY_FUNCTION(P, name##2##suffix, (P a, P b),           \
                  P((name##suffix)(a.x, b.x), (name##suffix)(a.y, b.y)))
#define HIPIFY_OPERATION(T, P, name, op)                               \
  HIPIFY_BINARY(T, P, name, _rn, unfused<T>(operand(a) op operand(b))) \
  HIPIFY_BINARY(T, P, name, _sat, saturated(name(a, b)))
#define HIPIFY_FUSED(T, P, suffix, finish)                                     \
  HIPIFY_ON_DEVICE(T, __hfma##suffix, (T a, T b, T c), finish(fused(a, b, c))) \
  HIPIFY_ON_DEVICE(P, __hfma2##suffix, (P a, P b, P c),                        \
                   P(finish(fused(a.x, b.x, c.x)), finish(fused(a.y, b.y, c.y))))
#define HIPIFY_ARITHMETIC(T, P)                                                                \
  HIPIFY_OPERATION(T, P, __hadd, +)                                                            \
  HIPIFY_OPERATION(T, P, __hsub, -)                                                            \
  HIPIFY_OPERATION(T, P, __hmul, *)                                                            \
  HIPIFY_BINARY(T, P, __hmax, , extreme(true, false, a, b))                                    \
  HIPIFY_BINARY(T, P, __hmin, , extreme(false, false, a, b))                                   \
  HIPIFY_BINARY(T, P, __hmax, _nan, extreme(true, true, a, b))                                 \
  HIPIFY_BINARY(T, P, __hmin, _nan, extreme(false, true, a, b))                                \
  HIPIFY_FUSED(T, P, _sat, saturated)                                                          \
  HIPIFY_FUSED(T, P, _relu, rectified)                                                         \
  HIPIFY_ON_DEVICE(                                                                            \
      P, __hcmadd, (P a, P b, P c),                                                            \
      P(fused(__hneg(a.y), b.y, fused(a.x, b.x, c.x)), fused(a.y, b.x, fused(a.x, b.y, c.y)))) \
  HIPIFY_DEFINE(HIPIFY_SUPPLY, __device__, T, atomicAdd, (T * to, T value),                    \
                update_in_word(to, [=](T old) { return __hadd(old, value); }))                 \
  HIPIFY_DEFINE(HIPIFY_SUPPLY, __device__, P, atomicAdd, (P * to, P value),                    \
                update_in_word(to, [=](P old) { return __hadd2(old, value); }))

#define HIPIFY_PAIR_TEST(T, P, test)                                                   \
  HIPIFY_FUNCTION(P, __h##test##2, (P a, P b),                                         \
                  P(nearest<T>(__h##test(a.x, b.x)), nearest<T>(__h##test(a.y, b.y)))) \
  HIPIFY_FUNCTION(unsigned, __h##test##2_mask, (P a, P b),                             \
                  __h##test(a.x, b.x) * 0xffffu | __h##test(a.y, b.y) * 0xffff0000u)   \
  HIPIFY_FUNCTION(bool, __hb##test##2, (P a, P b), __h##test(a.x, b.x) && __h##test(a.y, b.y))
#define HIPIFY_PAIR_TESTS(T, P, test) HIPIFY_PAIR_TEST(T, P, test) HIPIFY_PAIR_TEST(T, P, test##u)
#define HIPIFY_TESTS(T, P)                                                                      \
  HIPIFY_FUNCTION(bool, __hne, (T a, T b), widen(a) < widen(b) || widen(a) > widen(b))          \
  HIPIFY_FUNCTION(int, __hisinf, (T a), __builtin_isinf_sign(widen(a)))                         \
  HIPIFY_FUNCTION(P, __hisnan2, (P a), P(nearest<T>(__hisnan(a.x)), nearest<T>(__hisnan(a.y)))) \
  HIPIFY_PAIR_TESTS(T, P, eq)                                                                   \
  HIPIFY_PAIR_TESTS(T, P, ne)                                                                   \
  HIPIFY_PAIR_TESTS(T, P, lt)                                                                   \
  HIPIFY_PAIR_TESTS(T, P, le)                                                                   \
  HIPIFY_PAIR_TESTS(T, P, gt)                                                                   \
  HIPIFY_PAIR_TESTS(T, P, ge)

#define HIPIFY_TANH(T, P, name)                                                            \
  HIPIFY_DEFINE(HIPIFY_SUPPLY, __device__, T, h##name, (T a), nearest<T>(tanhf(widen(a)))) \
  HIPIFY_DEFINE(HIPIFY_SUPPLY, __device__, P, h2##name, (P a),                             \
                P(nearest<T>(tanhf(widen(a.x))), nearest<T>(tanhf(widen(a.y)))))

#define HIPIFY_FORMAT(T, P, format) \
  HIPIFY_CONVERSIONS(T, format)     \
  HIPIFY_ARITHMETIC(T, P)           \
  HIPIFY_TESTS(T, P)                \
  HIPIFY_TANH(T, P, tanh)           \
  HIPIFY_TANH(T, P, tanh_approx)
HIPIFY_FORMAT(__half, __half2, half)
HIPIFY_FORMAT(__hip_bfloat16, __hip_bfloat162, bfloat16)
HIPIFY_FUSED(__hip_bfloat16, __hip_bfloat162, , )

// HIP's are plain loads, which may not see other blocks' writes.
#define HIPIFY_LOAD(T, Word)                                                         \
  HIPIFY_ON_DEVICE(T, __ldcg, (const T* from),                                       \
                   bits_as<T>(__hip_atomic_load(reinterpret_cast<const Word*>(from), \
                                                __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT)))
HIPIFY_LOAD(__half, unsigned short)
HIPIFY_LOAD(__half2, unsigned)

HIPIFY_SUPPLY(__device__, __hip_bfloat16, __ldg)(const __hip_bfloat16* from) { return *from; }
HIPIFY_SUPPLY(__device__, __hip_bfloat162, __ldg)(const __hip_bfloat162* from) { return *from; }

#define HIPIFY_MAKER(name, ...) \
  HIPIFY_DEFINE(HIPIFY_SUPPLY, HIPIFY_ANYWHERE, __hip_bfloat162, name, __VA_ARGS__)
HIPIFY_MAKER(make_bfloat162, (__hip_bfloat16 x, __hip_bfloat16 y), __hip_bfloat162(x, y))
HIPIFY_MAKER(__floats2bfloat162_rn, (float x, float y), __float22bfloat162_rn(make_float2(x, y)))
HIPIFY_MAKER(__float2bfloat162_rn, (float x), __float22bfloat162_rn(make_float2(x, x)))

#undef HIPIFY_MAKER
#undef HIPIFY_LOAD
#undef HIPIFY_FORMAT
#undef HIPIFY_TANH
#undef HIPIFY_TESTS
#undef HIPIFY_PAIR_TESTS
#undef HIPIFY_PAIR_TEST
#undef HIPIFY_ARITHMETIC
#undef HIPIFY_FUSED
#undef HIPIFY_OPERATION
#undef HIPIFY_BINARY
#undef HIPIFY_CONVERSIONS
#undef HIPIFY_INTEGER
#undef HIPIFY_TO
#undef HIPIFY_FROM
#undef HIPIFY_ON_DEVICE
#undef HIPIFY_FUNCTION
#undef HIPIFY_DEFINE

#endif  // __HIPCC__
#endif  // HIPIFY_COMPAT_HALF_H
