// PTX's arithmetic on f32 and f64, from hipify-cpp.
//
// The `.approx` instructions become the ordinary functions, whose error is no larger.
#ifndef HIPIFY_COMPAT_PTX_FLOAT_H
#define HIPIFY_COMPAT_PTX_FLOAT_H

#if defined(__HIPCC__) || defined(__MUSACC__)

#ifndef HIPIFY_COMPAT_PTX_BASE_H
#include "hipify_compat_ptx_base.h"
#endif
#ifndef HIPIFY_COMPAT_ROUNDING_H
#include "hipify_compat_rounding.h"
#endif

HIPIFY_PTX_BEGIN
namespace hipify_ptx {

// Without a stated rounding, sums and products may be fused, as PTX allows.
template <Qualifier... Qs>
constexpr bool is_rounded() {
  return has<Qs...>(rn, rz, rm, rp);
}

HIPIFY_INSTRUCTION T fadd(In<T> a, In<T> b) {
  const T x = flushed<Qs...>(a.value), y = flushed<Qs...>(b.value);
  return finished<Qs...>(is_rounded<Qs...>() ? hipify_compat::add(rounding<Qs...>(), x, y) : x + y);
}
HIPIFY_INSTRUCTION T fsub(In<T> a, In<T> b) { return fadd<T, Qs...>(a, -b); }

// `.ftz` also flushes a result that reaches the least normal float only because a denormal has
// fewer digits. `scaled` gives the result times its argument.
template <Qualifier... Qs, class Operation>
__device__ inline auto with_underflow(Operation scaled) -> decltype(scaled(1)) {
  const auto result = scaled(1);
  if (has<Qs...>(ftz) && ::fabs(result) == __FLT_MIN__ && ::fabs(scaled(2)) < 2 * __FLT_MIN__)
    return finished<Qs...>(result * 0);
  return finished<Qs...>(result);
}

HIPIFY_INSTRUCTION T fmul(In<T> a, In<T> b) {
  const T x = flushed<Qs...>(a.value), y = flushed<Qs...>(b.value);
  return with_underflow<Qs...>([=](T by) {
    return is_rounded<Qs...>() ? hipify_compat::multiply(rounding<Qs...>(), by * x, y) : by * x * y;
  });
}

HIPIFY_INSTRUCTION T fmad(In<T> a, In<T> b, In<T> c) {
  const T x = flushed<Qs...>(a.value), y = flushed<Qs...>(b.value), z = flushed<Qs...>(c.value);
  return with_underflow<Qs...>(
      [=](T by) { return hipify_compat::multiply_add(rounding<Qs...>(), by * x, y, by * z); });
}

HIPIFY_INSTRUCTION T fdiv(In<T> a, In<T> b) {
  const T x = flushed<Qs...>(a.value), y = flushed<Qs...>(b.value);
  return with_underflow<Qs...>(
      [=](T by) { return hipify_compat::divide(rounding<Qs...>(), by * x, y); });
}
HIPIFY_INSTRUCTION T frcp(In<T> a) { return fdiv<T, Qs...>(T(1), a); }
HIPIFY_INSTRUCTION T fsqrt(In<T> a) {
  return hipify_compat::square_root(rounding<Qs...>(), flushed<Qs...>(a.value));
}
HIPIFY_INSTRUCTION T frsqrt(In<T> a) { return 1 / fsqrt<T, Qs...>(a); }

HIPIFY_INSTRUCTION T fsin(In<T> a) { return finished<Qs...>(::sinf(flushed<Qs...>(a.value))); }
HIPIFY_INSTRUCTION T fcos(In<T> a) { return ::cosf(a); }
HIPIFY_INSTRUCTION T flg2(In<T> a) { return ::log2f(flushed<Qs...>(a.value)); }
HIPIFY_INSTRUCTION T fex2(In<T> a) { return finished<Qs...>(::exp2f(a)); }
HIPIFY_INSTRUCTION T ftanh(In<T> a) { return ::tanhf(a); }

HIPIFY_INSTRUCTION T fneg(In<T> a) { return -flushed<Qs...>(a.value); }
HIPIFY_INSTRUCTION T fabsolute(In<T> a) { return ::fabs(flushed<Qs...>(a.value)); }
HIPIFY_INSTRUCTION T fcopysign(In<T> sign, In<T> a) { return ::copysign(a.value, sign.value); }

// -0 is below +0. A NaN loses to a number, unless `.NaN` is given.
template <bool Highest, Qualifier... Qs, class T>
__device__ inline T extreme(T a, T b) {
  const bool signs_differ = __builtin_signbit(a) != __builtin_signbit(b);
  if (has<Qs...>(xorsign)) a = ::fabs(a), b = ::fabs(b);
  if (has<Qs...>(keep_nan) && (a != a || b != b)) return a + b;
  const bool is_lower = a == b ? __builtin_signbit(a) : a < b;
  const T chosen = a != a ? b : b != b || is_lower != Highest ? a : b;
  return has<Qs...>(xorsign) && signs_differ ? -chosen : chosen;
}
HIPIFY_INSTRUCTION T fminimum(In<T> a, In<T> b) {
  return extreme<false, Qs...>(flushed<Qs...>(a.value), flushed<Qs...>(b.value));
}
HIPIFY_INSTRUCTION T fmaximum(In<T> a, In<T> b) {
  return extreme<true, Qs...>(flushed<Qs...>(a.value), flushed<Qs...>(b.value));
}

// Zero counts as a normal number.
HIPIFY_INSTRUCTION bool testp(In<T> a) {
  if (a != a) return has<Qs...>(notanumber);
  if (__builtin_isinf(a.value)) return has<Qs...>(number, infinite);
  return has<Qs...>(number, finite_) ||
         has<Qs...>(a == 0 || __builtin_isnormal(a.value) ? normal : subnormal);
}

}  // namespace hipify_ptx
HIPIFY_PTX_END

#endif
#endif  // HIPIFY_COMPAT_PTX_FLOAT_H
