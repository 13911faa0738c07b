// CUDA's device math functions that HIP lacks or defines otherwise, from hipify-cpp.
#ifndef HIPIFY_COMPAT_MATH_H
#define HIPIFY_COMPAT_MATH_H

#ifndef HIPIFY_COMPAT_BASE_H
#include "hipify_compat_base.h"
#endif

#if defined(__HIPCC__)

HIPIFY_MEND(__device__, float, __saturatef)(float x) { return x > 1 ? 1 : x > 0 ? x : 0; }

// HIP's flush denormals to zero.
HIPIFY_MEND(__device__, float, __expf)(float x) { return __builtin_exp2f(1.44269504f * x); }
HIPIFY_MEND(__device__, float, __exp10f)(float x) { return __builtin_exp2f(3.32192809f * x); }
HIPIFY_MEND(__device__, float, __log2f)(float x) { return __builtin_log2f(x); }

// HIP's loses digits for negative arguments.
HIPIFY_MEND(__device__, float, tgammaf)(float x) { return static_cast<float>(tgamma(double{x})); }
HIPIFY_MEND(__device__, float, tgamma)(float x) { return tgammaf(x); }

HIPIFY_SUPPLY(__device__, float, __tanhf)(float x) { return tanhf(x); }
HIPIFY_SUPPLY(__device__, double, fdivide)(double a, double b) { return a / b; }

namespace hipify_compat {

// Past this, every result is zero or infinite.
__device__ inline int short_exponent(long exponent) {
  return exponent < -4096 ? -4096 : exponent > 4096 ? 4096 : static_cast<int>(exponent);
}

// The length of a vector, or its reciprocal. Scaling keeps the squares within range.
template <class T>
__device__ inline T vector_length(int count, const T* parts, bool reciprocal) {
  T largest = 0;
  for (int i = 0; i < count; ++i) largest = fmax(largest, fabs(parts[i]));
  if (isinf(largest)) return reciprocal ? 0 : largest;
  int exponent = 0;
  frexp(largest, &exponent);
  T sum = 0;
  for (int i = 0; i < count; ++i) {
    const T part = ldexp(parts[i], -exponent);
    sum = fma(part, part, sum);
  }
  return reciprocal ? ldexp(1 / sqrt(sum), -exponent) : ldexp(sqrt(sum), exponent);
}

// Steps a Bessel function up from its orders 0 and 1.
__device__ inline double raise_order(int order, double x, double zeroth, double first) {
  if (order == 0) return zeroth;
  for (int k = 1; k < order && !isinf(first); ++k) {
    const double next = 2.0 * k / x * first - zeroth;
    zeroth = first;
    first = next;
  }
  return first;
}

// Stepping up is stable only while the order is below |x|. Beyond it, the ratios of neighbouring
// orders come from a continued fraction.
__device__ inline double bessel_j(int order, double x) {
  if (order < 0) return __builtin_nan("");
  const int stable = fabs(x) < order ? static_cast<int>(fabs(x)) : order;
  double value = raise_order(stable, x, j0(x), j1(x)), ratio = 0;
  if (stable == order) return value;
  for (long long k = order + 16 + static_cast<long long>(sqrt(160.0 * order)); k > stable; --k) {
    ratio = x / (2 * static_cast<double>(k) - x * ratio);
    if (k <= order) value *= ratio;
  }
  return value;
}

__device__ inline double bessel_y(int order, double x) {
  return order < 0 ? __builtin_nan("") : raise_order(order, x, y0(x), y1(x));
}

}  // namespace hipify_compat

#define HIPIFY_PRECISION(T, suffix)                                                     \
  HIPIFY_MEND(__device__, int, ilogb##suffix)(T x) {                                    \
    int exponent = 0;                                                                   \
    frexp(x, &exponent);                                                                \
    return isinf(x) ? __INT_MAX__ : x == 0 || x != x ? -__INT_MAX__ - 1 : exponent - 1; \
  }                                                                                     \
  HIPIFY_MEND(__device__, T, scalbln##suffix)(T x, long exponent) {                     \
    return ldexp(x, hipify_compat::short_exponent(exponent));                           \
  }                                                                                     \
  HIPIFY_MEND(__device__, T, norm##suffix)(int count, const T* parts) {                 \
    return hipify_compat::vector_length(count, parts, false);                           \
  }                                                                                     \
  HIPIFY_MEND(__device__, T, rnorm##suffix)(int count, const T* parts) {                \
    return hipify_compat::vector_length(count, parts, true);                            \
  }                                                                                     \
  HIPIFY_MEND(__device__, T, jn##suffix)(int order, T x) {                              \
    return static_cast<T>(hipify_compat::bessel_j(order, x));                           \
  }                                                                                     \
  HIPIFY_MEND(__device__, T, yn##suffix)(int order, T x) {                              \
    return static_cast<T>(hipify_compat::bessel_y(order, x));                           \
  }
HIPIFY_PRECISION(float, f)
HIPIFY_PRECISION(double, )
#undef HIPIFY_PRECISION
HIPIFY_MEND(__device__, float, scalbln)(float x, long exponent) { return scalblnf(x, exponent); }
HIPIFY_MEND(__device__, int, ilogb)(float x) { return ilogbf(x); }

// HIP's gives NaN for a negative argument.
HIPIFY_MEND(__device__, double, cyl_bessel_i1)(double x) {
  return copysign(__ocml_i1_f64(fabs(x)), x);
}

// Without these overloads, a float argument would give a double.
#define HIPIFY_FOR_FLOAT(name) \
  HIPIFY_SUPPLY(__device__, float, name)(float x) { return name##f(x); }
HIPIFY_FOR_FLOAT(rsqrt)
HIPIFY_FOR_FLOAT(rcbrt)
HIPIFY_FOR_FLOAT(exp10)
HIPIFY_FOR_FLOAT(sinpi)
HIPIFY_FOR_FLOAT(cospi)
HIPIFY_FOR_FLOAT(erfinv)
HIPIFY_FOR_FLOAT(erfcinv)
HIPIFY_FOR_FLOAT(erfcx)
HIPIFY_FOR_FLOAT(normcdf)
HIPIFY_FOR_FLOAT(normcdfinv)
HIPIFY_FOR_FLOAT(cyl_bessel_i0)
HIPIFY_FOR_FLOAT(cyl_bessel_i1)
HIPIFY_FOR_FLOAT(j0)
HIPIFY_FOR_FLOAT(j1)
HIPIFY_FOR_FLOAT(y0)
HIPIFY_FOR_FLOAT(y1)
#undef HIPIFY_FOR_FLOAT
HIPIFY_SUPPLY(__device__, float, jn)(int order, float x) { return jnf(order, x); }
HIPIFY_SUPPLY(__device__, float, yn)(int order, float x) { return ynf(order, x); }
HIPIFY_SUPPLY(__device__, void, sincos)(float x, float* sine, float* cosine) {
  sincosf(x, sine, cosine);
}
HIPIFY_SUPPLY(__device__, void, sincospi)(float x, float* sine, float* cosine) {
  sincospif(x, sine, cosine);
}

#endif  // __HIPCC__
#endif  // HIPIFY_COMPAT_MATH_H
