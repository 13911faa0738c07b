// CUDA's comparison operators for half and for pairs, from hipify-cpp.
//
// In CUDA no ordering holds for NaN, and a comparison of pairs holds if it does for both numbers.
// The types are only declared here, so that the project still chooses which headers it includes.
#ifndef HIPIFY_COMPAT_HALF_OPERATORS_H
#define HIPIFY_COMPAT_HALF_OPERATORS_H

#ifndef HIPIFY_COMPAT_BASE_H
#include "hipify_compat_base.h"
#endif

#if defined(__HIPCC__)

struct __half;
struct __half2;
struct __hip_bfloat162;

namespace hipify_compat {

template <class Number>
HIPIFY_ANYWHERE inline Number number_at(const void* numbers, int index) {
  Number number;
  __builtin_memcpy(&number, static_cast<const char*>(numbers) + 2 * index, 2);
  return number;
}

HIPIFY_ANYWHERE inline _Float16 part(const __half2& pair, int index) {
  return number_at<_Float16>(__builtin_addressof(pair), index);
}

HIPIFY_ANYWHERE inline float part(const __hip_bfloat162& pair, int index) {
  return bits_as<float>(unsigned{number_at<unsigned short>(__builtin_addressof(pair), index)}
                        << 16);
}

}  // namespace hipify_compat

#define HIPIFY_OF_HALVES(op)                                                          \
  HIPIFY_MEND(HIPIFY_ANYWHERE, bool, operator op)(const __half& a, const __half& b) { \
    return hipify_compat::number_at<_Float16>(__builtin_addressof(a), 0)              \
        op hipify_compat::number_at<_Float16>(__builtin_addressof(b), 0);             \
  }
#define HIPIFY_OF_PAIRS(Pair, op)                                                 \
  HIPIFY_MEND(HIPIFY_ANYWHERE, bool, operator op)(const Pair& a, const Pair& b) { \
    using hipify_compat::part;                                                    \
    return part(a, 0) op part(b, 0) && part(a, 1) op part(b, 1);                  \
  }
#if !defined(__HIP_NO_HALF_OPERATORS__)
HIPIFY_OF_HALVES(<=)
HIPIFY_OF_HALVES(>=)
HIPIFY_OF_PAIRS(__half2, !=)
HIPIFY_OF_PAIRS(__half2, <=)
HIPIFY_OF_PAIRS(__half2, >=)
#endif
HIPIFY_OF_PAIRS(__hip_bfloat162, !=)
HIPIFY_OF_PAIRS(__hip_bfloat162, <)
HIPIFY_OF_PAIRS(__hip_bfloat162, <=)
HIPIFY_OF_PAIRS(__hip_bfloat162, >)
HIPIFY_OF_PAIRS(__hip_bfloat162, >=)
#undef HIPIFY_OF_PAIRS
#undef HIPIFY_OF_HALVES

#endif  // __HIPCC__
#endif  // HIPIFY_COMPAT_HALF_OPERATORS_H
