// CUDA's arithmetic with a stated rounding, from hipify-cpp. None of it is ever fused.
//
// A directed function rounds to nearest, finds the exact sign of the error, and steps to the
// neighbouring number if that lies on the wanted side. -ffast-math and flushing denormals make
// these, division and square roots inexact.
#ifndef HIPIFY_COMPAT_ROUNDING_H
#define HIPIFY_COMPAT_ROUNDING_H

#ifndef HIPIFY_COMPAT_BASE_H
#include "hipify_compat_base.h"
#endif

#if defined(__HIPCC__) || defined(__MUSACC__)

namespace hipify_compat {

// `error` has the sign of (exact result - nearest); zero or NaN when `nearest` is exact.
template <class T>
__device__ inline T direct(Round mode, T nearest, T error) {
  if (mode == Round::nearest) return nearest;
  if (mode == Round::zero) mode = __builtin_signbit(nearest) ? Round::up : Round::down;
  if (mode == Round::up ? !(error > 0) : !(error < 0)) return nearest;
  return nextafter(nearest, static_cast<T>(mode == Round::up ? __builtin_inf() : -__builtin_inf()));
}

// The exact value of a + b - sum, where sum is a + b rounded to nearest.
template <class T>
__device__ inline T sum_error(T a, T b, T sum) {
  return fabs(a) < fabs(b) ? a - (sum - b) : b - (sum - a);
}

template <class T>
__device__ inline T add(Round mode, T a, T b) {
  a = opaque(a);
  b = opaque(b);
  const T sum = opaque(a + b);
  if (sum == 0 && mode == Round::down) return -opaque(-a - b);  // x - x is -0 in this mode.
  return direct(mode, sum, sum_error(a, b, sum));
}

// The errors below are taken between fractions near 1, where they cannot underflow.
template <class T>
__device__ inline T multiply(Round mode, T a, T b) {
  int ea = 0, eb = 0;
  const T product = opaque(a * b), fa = frexp(a, &ea), fb = frexp(b, &eb);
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

// A number with the sign of the exact sum of the terms. Each term is added into those before it,
// which then hold the sum in parts that do not overlap, the largest last.
template <class T, int Count>
__device__ inline T sign_of_sum(T (&terms)[Count]) {
  for (int last = 1; last < Count; ++last) {
    for (int part = 0; part < last; ++part) {
      const T sum = terms[part] + terms[last];
      terms[part] = sum_error(terms[part], terms[last], sum);
      terms[last] = sum;
    }
  }
  T largest = 0;
  for (const T part : terms) largest = part != 0 ? part : largest;
  return largest;
}

template <class T>
__device__ inline T multiply_add_error(T a, T b, T c, T nearest) {
  if (a == 0 || b == 0 || !isfinite(a) || !isfinite(b) || !isfinite(c)) return 0;
  if (!isfinite(nearest)) return -nearest;
  int ea = 0, eb = 0, ec = 0;
  const T fa = frexp(a, &ea), fb = frexp(b, &eb), fc = frexp(c, &ec), product = opaque(fa * fb);
  // Past this distance between the exponents, only the sign of the smaller operand counts.
  const int reach = 20 * sizeof(T), distance = ec - ea - eb;
  if (c != 0 && distance > reach) return product;
  T terms[] = {fma(fa, fb, -product), product, ldexp(fc, distance < -reach ? -reach : distance),
               -ldexp(nearest, -ea - eb)};
  return sign_of_sum(terms);
}

template <class T>
__device__ inline T multiply_add(Round mode, T a, T b, T c) {
  const T nearest = fma(a, b, c);
  if (mode == Round::nearest) return nearest;
  const T error = multiply_add_error(a, b, c, nearest);
  if (nearest == 0 && error == 0 && mode == Round::down) return -opaque(fma(-a, b, -c));
  return direct(mode, nearest, error);
}

}  // namespace hipify_compat

#endif
#if defined(__HIPCC__)

#define HIPIFY_ROUNDED(name, mode, T, parameters, function, ...) \
  HIPIFY_MEND(__device__, T, name) parameters { return hipify_compat::function(mode, __VA_ARGS__); }
#define HIPIFY_MODES(...) HIPIFY_EACH_MODE(HIPIFY_ROUNDED, __VA_ARGS__)
#define HIPIFY_ARITHMETIC(T, prefix)                       \
  HIPIFY_MODES(prefix##add, T, (T a, T b), add, a, b)      \
  HIPIFY_MODES(prefix##sub, T, (T a, T b), add, a, -b)     \
  HIPIFY_MODES(prefix##mul, T, (T a, T b), multiply, a, b) \
  HIPIFY_MODES(prefix##div, T, (T a, T b), divide, a, b)   \
  HIPIFY_MODES(prefix##rcp, T, (T a), divide, T(1), a)     \
  HIPIFY_MODES(prefix##sqrt, T, (T a), square_root, a)
HIPIFY_ARITHMETIC(float, __f)
HIPIFY_ARITHMETIC(double, __d)
HIPIFY_MODES(__fmaf, float, (float a, float b, float c), multiply_add, a, b, c)
HIPIFY_MODES(__fmaf_ieee, float, (float a, float b, float c), multiply_add, a, b, c)
HIPIFY_MODES(__fma, double, (double a, double b, double c), multiply_add, a, b, c)
#undef HIPIFY_ARITHMETIC
#undef HIPIFY_MODES
#undef HIPIFY_ROUNDED

// Rounding twice changes the result for no float.
HIPIFY_MEND(__device__, float, __frsqrt_rn)(float x) {
  return static_cast<float>(1 / __builtin_sqrt(static_cast<double>(x)));
}

// With a `cudaRoundMode`, whose order is that of `Round`.
template <class Mode>
__device__ inline double(fma)(double a, double b, double c, Mode mode) {
  if (mode == 0) return __fma_rn(a, b, c);
  return mode == 1 ? __fma_rz(a, b, c) : mode == 2 ? __fma_ru(a, b, c) : __fma_rd(a, b, c);
}

#endif  // __HIPCC__
#endif  // HIPIFY_COMPAT_ROUNDING_H
