// CUDA's arithmetic with directed rounding, from hipify-cpp.
//
// Each function rounds to nearest, finds the exact sign of the error, and steps to the neighbouring
// number if that lies on the wanted side. -ffast-math and flushing denormals make it inexact.
#ifndef HIPIFY_COMPAT_ROUNDING_H
#define HIPIFY_COMPAT_ROUNDING_H

#ifndef __HIPCC_RTC__
#include <hip/hip_runtime.h>
#endif

#if defined(__HIPCC__)

namespace hipify_compat {

enum class Round { down, up, zero };

// `error` has the sign of (exact result - nearest); zero or NaN when `nearest` is exact.
template <class T>
__device__ inline T direct(Round mode, T nearest, double error) {
  if (mode == Round::zero) mode = __builtin_signbit(nearest) ? Round::up : Round::down;
  if (mode == Round::up ? !(error > 0) : !(error < 0)) return nearest;
  return nextafter(nearest, static_cast<T>(mode == Round::up ? __builtin_inf() : -__builtin_inf()));
}

// The exact value of a + b - sum, where sum is a + b rounded to nearest.
template <class T>
__device__ inline T sum_error(T a, T b, T sum) {
  return fabs(a) < fabs(b) ? a - (sum - b) : b - (sum - a);
}

// Keeps the compiler from fusing the operation that made `value` with the next one.
template <class T>
__device__ inline T rounded(T value) {
  volatile T stored = value;
  return stored;
}

template <class T>
__device__ inline T add(Round mode, T a, T b) {
  a = rounded(a);
  b = rounded(b);
  const T sum = a + b;
  if (sum == 0 && mode == Round::down) return -rounded(-a - b);  // x - x is -0 in this mode.
  return direct(mode, sum, sum_error(a, b, sum));
}

// The errors below are taken between fractions near 1, where they cannot underflow.
template <class T>
__device__ inline T multiply(Round mode, T a, T b) {
  int ea = 0, eb = 0;
  const T product = rounded(a * b), fa = frexp(a, &ea), fb = frexp(b, &eb);
  return direct(mode, product, fma(fa, fb, -ldexp(product, -ea - eb)));
}

template <class T>
__device__ inline T divide(Round mode, T a, T b) {
  int ea = 0, eb = 0;
  const T quotient = a / b, fa = frexp(a, &ea), fb = frexp(b, &eb);
  return direct(mode, quotient, fma(-ldexp(quotient, eb - ea), fb, fa) * fb);
}

template <class T>
__device__ inline T square_root(Round mode, T a) {
  int exponent = 0;
  const T root = sqrt(a), fraction = frexp(root, &exponent);
  return direct(mode, root, fma(-fraction, fraction, ldexp(a, -2 * exponent)));
}

__device__ inline float multiply_add(Round mode, float a, float b, float c) {
  const double product = static_cast<double>(a) * b, addend = c;  // Both are exact.
  const double sum = product + addend;
  if (sum == 0) return static_cast<float>(add(mode, product, addend));
  const float nearest = fma(a, b, c);
  return direct(mode, nearest, (sum - nearest) + sum_error(product, addend, sum));
}

}  // namespace hipify_compat

// Templates, so that HIP's own functions win where OCML_BASIC_ROUNDED_OPERATIONS declares them.
#define HIPIFY_MODE(T, name, mode, parameters, function, ...)                \
  template <class = void>                                                    \
  __device__ inline T(name) parameters {                                     \
    return hipify_compat::function(hipify_compat::Round::mode, __VA_ARGS__); \
  }
#define HIPIFY_MODES(T, name, ...)             \
  HIPIFY_MODE(T, name##_rd, down, __VA_ARGS__) \
  HIPIFY_MODE(T, name##_ru, up, __VA_ARGS__)   \
  HIPIFY_MODE(T, name##_rz, zero, __VA_ARGS__)
#define HIPIFY_ARITHMETIC(T, prefix)                       \
  HIPIFY_MODES(T, prefix##add, (T a, T b), add, a, b)      \
  HIPIFY_MODES(T, prefix##sub, (T a, T b), add, a, -b)     \
  HIPIFY_MODES(T, prefix##mul, (T a, T b), multiply, a, b) \
  HIPIFY_MODES(T, prefix##div, (T a, T b), divide, a, b)   \
  HIPIFY_MODES(T, prefix##rcp, (T a), divide, T(1), a)     \
  HIPIFY_MODES(T, prefix##sqrt, (T a), square_root, a)
HIPIFY_ARITHMETIC(float, __f)
HIPIFY_ARITHMETIC(double, __d)
HIPIFY_MODES(float, __fmaf, (float a, float b, float c), multiply_add, a, b, c)
#undef HIPIFY_ARITHMETIC
#undef HIPIFY_MODES
#undef HIPIFY_MODE

#endif  // __HIPCC__
#endif  // HIPIFY_COMPAT_ROUNDING_H
