// CUDA's conversions of floating-point numbers to integers, from hipify-cpp.
//
// They saturate, and give a fixed result for NaN. HIP's are casts, which are undefined there.
#ifndef HIPIFY_COMPAT_CASTS_H
#define HIPIFY_COMPAT_CASTS_H

#ifndef HIPIFY_COMPAT_BASE_H
#include "hipify_compat_base.h"
#endif

#if defined(__HIPCC__) || defined(__MUSACC__)

namespace hipify_compat {

#define HIPIFY_WHOLE(T, suffix)                                \
  HIPIFY_ANYWHERE inline T whole(Round mode, T x) {            \
    return mode == Round::nearest ? __builtin_rint##suffix(x)  \
           : mode == Round::zero  ? __builtin_trunc##suffix(x) \
           : mode == Round::up    ? __builtin_ceil##suffix(x)  \
                                  : __builtin_floor##suffix(x);   \
  }
HIPIFY_WHOLE(float, f)
HIPIFY_WHOLE(double, )
#undef HIPIFY_WHOLE

template <class Integer, class Real>
HIPIFY_ANYWHERE inline Integer to_integer(Round mode, Real x) {
  constexpr unsigned long long top = 1ull << (8 * sizeof(Integer) - 1);
  constexpr bool is_signed = static_cast<Integer>(-1) < 1;
  constexpr Integer lowest = static_cast<Integer>(is_signed ? top : 0);
  constexpr Real past_highest = static_cast<Real>(top) * (is_signed ? 1 : 2);
  if (x != x) return static_cast<Integer>(sizeof(Integer) == 8 || sizeof(Real) == 8 ? top : 0);
  x = whole(mode, x);
  if (x >= past_highest) return static_cast<Integer>(~lowest);
  return x <= static_cast<Real>(lowest) ? lowest : static_cast<Integer>(x);
}

// Cuts a number to a float whose last bit says whether anything was lost. Rounding that float to
// sixteen bits gives what rounding the number itself would give.
HIPIFY_ANYWHERE inline float to_odd(float x) { return x; }
HIPIFY_ANYWHERE inline float to_odd(double x, double excess = 0) {
  const float rounded = static_cast<float>(x);
  const double lost = x == rounded ? excess : x - rounded;
  if (lost == 0 || lost != lost) return rounded;
  const bool overshot = (lost < 0) != (x < 0);
  return bits_as<float>((bits_as<unsigned>(rounded) - overshot) | 1u);
}
template <class Integer>
HIPIFY_ANYWHERE inline float to_odd(Integer x) {
  if (sizeof x <= 2) return static_cast<float>(x);
  const bool negative = static_cast<Integer>(-1) < 1 && static_cast<long long>(x) < 0;
  const unsigned long long bits = x, magnitude = negative ? 0 - bits : bits;
  const int extra = 40 - __builtin_clzll(magnitude | 1u << 23);
  const unsigned long long kept = magnitude >> extra;
  const float odd =
      __builtin_ldexpf(static_cast<unsigned>(kept | (kept << extra != magnitude)), extra);
  return negative ? -odd : odd;
}

}  // namespace hipify_compat

#endif
#if defined(__HIPCC__)

#define HIPIFY_CAST(name, mode, Real, Integer)          \
  HIPIFY_MEND(__device__, Integer, name)(Real x) {      \
    return hipify_compat::to_integer<Integer>(mode, x); \
  }
#define HIPIFY_CASTS(Real)                                       \
  HIPIFY_EACH_MODE(HIPIFY_CAST, __##Real##2int, Real, int)       \
  HIPIFY_EACH_MODE(HIPIFY_CAST, __##Real##2uint, Real, unsigned) \
  HIPIFY_EACH_MODE(HIPIFY_CAST, __##Real##2ll, Real, long long)  \
  HIPIFY_EACH_MODE(HIPIFY_CAST, __##Real##2ull, Real, unsigned long long)
HIPIFY_CASTS(float)
HIPIFY_CASTS(double)
#undef HIPIFY_CASTS
#undef HIPIFY_CAST

#endif  // __HIPCC__
#endif  // HIPIFY_COMPAT_CASTS_H
