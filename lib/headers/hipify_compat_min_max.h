// CUDA's overloads of min and max, from hipify-cpp.
//
// HIP's take only int in host code. In device code they turn arguments of two types into double.
#ifndef HIPIFY_COMPAT_MIN_MAX_H
#define HIPIFY_COMPAT_MIN_MAX_H

#ifndef HIPIFY_COMPAT_BASE_H
#include "hipify_compat_base.h"
#endif

#if defined(__HIPCC__)

#define HIPIFY_MIN_MAX(where, Result, A, B, least, greatest)                      \
  HIPIFY_MEND(where, Result, min)(A first, B second) {                            \
    const Result a = static_cast<Result>(first), b = static_cast<Result>(second); \
    return least;                                                                 \
  }                                                                               \
  HIPIFY_MEND(where, Result, max)(A first, B second) {                            \
    const Result a = static_cast<Result>(first), b = static_cast<Result>(second); \
    return greatest;                                                              \
  }
#define HIPIFY_INTEGERS(where, Result, A, B) \
  HIPIFY_MIN_MAX(where, Result, A, B, b < a ? b : a, a < b ? b : a)
#define HIPIFY_WIDTH(T)                                       \
  HIPIFY_INTEGERS(HIPIFY_ANYWHERE, T, T, T)                   \
  HIPIFY_INTEGERS(HIPIFY_ANYWHERE, unsigned T, T, unsigned T) \
  HIPIFY_INTEGERS(HIPIFY_ANYWHERE, unsigned T, unsigned T, T) \
  HIPIFY_INTEGERS(HIPIFY_ANYWHERE, unsigned T, unsigned T, unsigned T)
#define HIPIFY_REALS(Result, A, B, suffix)                                    \
  HIPIFY_MIN_MAX(HIPIFY_ANYWHERE, Result, A, B, __builtin_fmin##suffix(a, b), \
                 __builtin_fmax##suffix(a, b))
HIPIFY_WIDTH(int)
HIPIFY_WIDTH(long)
HIPIFY_WIDTH(long long)
HIPIFY_REALS(float, float, float, f)
HIPIFY_REALS(double, float, double, )
HIPIFY_REALS(double, double, float, )
HIPIFY_REALS(double, double, double, )

// HIP's templates would take a narrow integer before it is promoted to int.
HIPIFY_INTEGERS(__device__, int, char, char)
HIPIFY_INTEGERS(__device__, int, signed char, signed char)
HIPIFY_INTEGERS(__device__, int, unsigned char, unsigned char)
HIPIFY_INTEGERS(__device__, int, short, short)
HIPIFY_INTEGERS(__device__, int, unsigned short, unsigned short)
#undef HIPIFY_REALS
#undef HIPIFY_WIDTH
#undef HIPIFY_INTEGERS
#undef HIPIFY_MIN_MAX

namespace hipify_compat {

template <class A, class B,
          bool = __is_integral(A) && __is_integral(B) && !__is_same(A, B) &&
                 (sizeof(A) < sizeof(int) || sizeof(B) < sizeof(int))>
struct Promoted {};
template <class A, class B>
struct Promoted<A, B, true> {
  using Type = decltype(A() + B());
};

}  // namespace hipify_compat

#define HIPIFY_PROMOTING(name)                                       \
  __extension__ template <class A, class B>                          \
  __attribute__((enable_if(true, ""))) __device__ inline             \
      typename hipify_compat::Promoted<A, B>::Type(name)(A a, B b) { \
    using Type = typename hipify_compat::Promoted<A, B>::Type;       \
    return (name)(static_cast<Type>(a), static_cast<Type>(b));       \
  }
HIPIFY_PROMOTING(min)
HIPIFY_PROMOTING(max)
#undef HIPIFY_PROMOTING

#endif  // __HIPCC__
#endif  // HIPIFY_COMPAT_MIN_MAX_H
