// The math functions that CUDA gives host code beyond the C library's, from hipify-cpp.
//
// They are computed in long double, whose spare digits absorb the errors of the formulas.
#ifndef HIPIFY_COMPAT_HOST_MATH_H
#define HIPIFY_COMPAT_HOST_MATH_H

#ifndef HIPIFY_COMPAT_BASE_H
#include "hipify_compat_base.h"
#endif

#if defined(__HIPCC__)

#ifndef __HIPCC_RTC__

// Unlike <cmath>, this puts isnan and the overloads for float into the global namespace.
#include <math.h>

namespace hipify_compat {
namespace host {

constexpr long double kPi = 3.141592653589793238462643383279502884L;
constexpr long double kRootOfPi = 1.772453850905516027298167483341145183L;
constexpr long double kRootOfTwo = 1.414213562373095048801688724209698079L;
constexpr int kNewtonSteps = 8;

inline long double sine_of_half_turns(long double x) {
  const long double turn = remainderl(x, 2), size = fabsl(turn);
  if (size == 0 || size == 1) return copysignl(0, x);
  return copysignl(sinl(kPi * (size > 0.5L ? 1 - size : size)), turn);
}

inline long double cosine_of_half_turns(long double x) {
  return sinl(kPi * (0.5L - fabsl(remainderl(x, 2))));
}

inline long double erf_slope(long double x) { return 2 / kRootOfPi * expl(-x * x); }

// For |y| up to 1/2.
inline long double invert_erf_near_zero(long double y) {
  long double x = y * kRootOfPi / 2;
  for (int i = 0; i < kNewtonSteps && y != 0; ++i) x -= (erfl(x) - y) / erf_slope(x);
  return x;
}

// The logarithm of erfc is concave, so Newton's method on it converges from any start.
inline long double invert_erfc(long double y) {
  if (y > 1.5L) return -invert_erfc(y <= 2 ? 2 - y : -1);
  if (y >= 0.5L) return invert_erf_near_zero(1 - y);
  long double x = sqrtl(-logl(y));
  for (int i = 0; i < kNewtonSteps && y > 0; ++i) x += logl(erfcl(x) / y) * erfcl(x) / erf_slope(x);
  return x;
}

inline long double invert_erf(long double y) {
  return fabsl(y) <= 0.5L ? invert_erf_near_zero(y) : copysignl(invert_erfc(1 - fabsl(y)), y);
}

inline long double scaled_erfc(long double x) {
  if (!(x > 20)) return expl(x * x) * erfcl(x);
  long double series = 1;
  for (int k = 12; k > 0; --k) series = 1 - (2 * k - 1) / (2 * x * x) * series;
  return series / (x * kRootOfPi);
}

}  // namespace host
}  // namespace hipify_compat

#define HIPIFY_HOST_FUNCTION(T, name, result)    \
  HIPIFY_SUPPLY(__host__, T, name)(T argument) { \
    using namespace hipify_compat::host;         \
    const long double x = argument;              \
    return static_cast<T>(result);               \
  }
#define HIPIFY_HOST_FUNCTIONS(name, result)  \
  HIPIFY_HOST_FUNCTION(double, name, result) \
  HIPIFY_HOST_FUNCTION(float, name, result)  \
  HIPIFY_HOST_FUNCTION(float, name##f, result)
HIPIFY_HOST_FUNCTIONS(rsqrt, 1 / sqrtl(x))
HIPIFY_HOST_FUNCTIONS(rcbrt, 1 / cbrtl(x))
HIPIFY_HOST_FUNCTIONS(sinpi, sine_of_half_turns(x))
HIPIFY_HOST_FUNCTIONS(cospi, cosine_of_half_turns(x))
HIPIFY_HOST_FUNCTIONS(erfinv, invert_erf(x))
HIPIFY_HOST_FUNCTIONS(erfcinv, invert_erfc(x))
HIPIFY_HOST_FUNCTIONS(erfcx, scaled_erfc(x))
HIPIFY_HOST_FUNCTIONS(normcdf, erfcl(-x / kRootOfTwo) / 2)
HIPIFY_HOST_FUNCTIONS(normcdfinv, 0 - kRootOfTwo * invert_erfc(2 * x))
HIPIFY_HOST_FUNCTION(float, exp10, powl(10, x))
HIPIFY_HOST_FUNCTION(float, j0, j0(static_cast<double>(x)))
HIPIFY_HOST_FUNCTION(float, j1, j1(static_cast<double>(x)))
HIPIFY_HOST_FUNCTION(float, y0, y0(static_cast<double>(x)))
HIPIFY_HOST_FUNCTION(float, y1, y1(static_cast<double>(x)))
#undef HIPIFY_HOST_FUNCTIONS
#undef HIPIFY_HOST_FUNCTION

HIPIFY_SUPPLY(__host__, float, jn)(int order, float x) {
  return static_cast<float>(jn(order, double{x}));
}
HIPIFY_SUPPLY(__host__, float, yn)(int order, float x) {
  return static_cast<float>(yn(order, double{x}));
}

#define HIPIFY_BOTH(T, name, sine_of, cosine_of)                   \
  HIPIFY_SUPPLY(__host__, void, name)(T x, T * sine, T * cosine) { \
    *sine = sine_of(x);                                            \
    *cosine = cosine_of(x);                                        \
  }
HIPIFY_BOTH(float, sincos, sinf, cosf)
HIPIFY_BOTH(float, sincospi, sinpif, cospif)
HIPIFY_BOTH(float, sincospif, sinpif, cospif)
HIPIFY_BOTH(double, sincospi, sinpi, cospi)
#undef HIPIFY_BOTH

#endif  // __HIPCC_RTC__

#endif  // __HIPCC__
#endif  // HIPIFY_COMPAT_HOST_MATH_H
