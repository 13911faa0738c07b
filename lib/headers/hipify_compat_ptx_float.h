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
template <Qualifier... Q>
constexpr bool is_rounded() {
  return has<Q...>(rn, rz, rm, rp);
}

HIPIFY_INSTRUCTION T fadd(In<T> a, In<T> b) {
  const T x = flushed<Q...>(a.value), y = flushed<Q...>(b.value);
  return finished<Q...>(is_rounded<Q...>() ? hipify_compat::add(rounding<Q...>(), x, y) : x + y);
}
HIPIFY_INSTRUCTION T fsub(In<T> a, In<T> b) { return fadd<T, Q...>(a, -b); }

HIPIFY_INSTRUCTION T fmul(In<T> a, In<T> b) {
  const T x = flushed<Q...>(a.value), y = flushed<Q...>(b.value);
  return finished<Q...>(is_rounded<Q...>() ? hipify_compat::multiply(rounding<Q...>(), x, y)
                                           : x * y);
}

HIPIFY_INSTRUCTION T fmad(In<T> a, In<T> b, In<T> c) {
  return finished<Q...>(hipify_compat::multiply_add(
      rounding<Q...>(), flushed<Q...>(a.value), flushed<Q...>(b.value), flushed<Q...>(c.value)));
}

HIPIFY_INSTRUCTION T fdiv(In<T> a, In<T> b) {
  return finished<Q...>(
      hipify_compat::divide(rounding<Q...>(), flushed<Q...>(a.value), flushed<Q...>(b.value)));
}
HIPIFY_INSTRUCTION T frcp(In<T> a) { return fdiv<T, Q...>(T(1), a); }
HIPIFY_INSTRUCTION T fsqrt(In<T> a) {
  return hipify_compat::square_root(rounding<Q...>(), flushed<Q...>(a.value));
}
HIPIFY_INSTRUCTION T frsqrt(In<T> a) { return 1 / fsqrt<T, Q...>(a); }

HIPIFY_INSTRUCTION T fsin(In<T> a) { return finished<Q...>(::sinf(flushed<Q...>(a.value))); }
HIPIFY_INSTRUCTION T fcos(In<T> a) { return ::cosf(a); }
HIPIFY_INSTRUCTION T flg2(In<T> a) { return ::log2f(flushed<Q...>(a.value)); }
HIPIFY_INSTRUCTION T fex2(In<T> a) { return finished<Q...>(::exp2f(a)); }
HIPIFY_INSTRUCTION T ftanh(In<T> a) { return ::tanhf(a); }

HIPIFY_INSTRUCTION T fneg(In<T> a) { return -flushed<Q...>(a.value); }
HIPIFY_INSTRUCTION T fabsolute(In<T> a) { return ::fabs(flushed<Q...>(a.value)); }
HIPIFY_INSTRUCTION T fcopysign(In<T> sign, In<T> a) { return ::copysign(a.value, sign.value); }

// -0 is below +0. A NaN loses to a number, unless `.NaN` is given.
template <bool Highest, Qualifier... Q, class T>
__device__ inline T extreme(T a, T b) {
  const bool signs_differ = __builtin_signbit(a) != __builtin_signbit(b);
  if (has<Q...>(xorsign)) a = ::fabs(a), b = ::fabs(b);
  if (has<Q...>(keep_nan) && (a != a || b != b)) return a + b;
  const bool is_lower = a == b ? __builtin_signbit(a) : a < b;
  const T chosen = a != a ? b : b != b || is_lower != Highest ? a : b;
  return has<Q...>(xorsign) && signs_differ ? -chosen : chosen;
}
HIPIFY_INSTRUCTION T fminimum(In<T> a, In<T> b) {
  return extreme<false, Q...>(flushed<Q...>(a.value), flushed<Q...>(b.value));
}
HIPIFY_INSTRUCTION T fmaximum(In<T> a, In<T> b) {
  return extreme<true, Q...>(flushed<Q...>(a.value), flushed<Q...>(b.value));
}

// Zero counts as a normal number.
HIPIFY_INSTRUCTION bool testp(In<T> a) {
  if (a != a) return has<Q...>(notanumber);
  if (__builtin_isinf(a.value)) return has<Q...>(number, infinite);
  return has<Q...>(number, finite_) ||
         has<Q...>(a == 0 || __builtin_isnormal(a.value) ? normal : subnormal);
}

}  // namespace hipify_ptx
HIPIFY_PTX_END

#endif
#endif  // HIPIFY_COMPAT_PTX_FLOAT_H
