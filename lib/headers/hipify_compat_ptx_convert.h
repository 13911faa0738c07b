// PTX's `cvt`, from hipify-cpp.
#ifndef HIPIFY_COMPAT_PTX_CONVERT_H
#define HIPIFY_COMPAT_PTX_CONVERT_H

#if defined(__HIPCC__) || defined(__MUSACC__)

#ifndef HIPIFY_COMPAT_PTX_FORMATS_H
#include "hipify_compat_ptx_formats.h"
#endif
#ifndef HIPIFY_COMPAT_CASTS_H
#include "hipify_compat_casts.h"
#endif
#ifndef HIPIFY_COMPAT_ROUNDING_H
#include "hipify_compat_rounding.h"
#endif

HIPIFY_PTX_BEGIN
namespace hipify_ptx {

template <class D, Qualifier... Q, class S>
__device__ inline D integer_from_integer(S a) {
  if (!has<Q...>(sat)) return static_cast<D>(a);
  constexpr u64 highest = low_bits(Traits<D>::width - Traits<D>::is_signed);
  constexpr s64 lowest = Traits<D>::is_signed ? ~highest : 0;
  if (a < S(0)) return static_cast<D>(s64(a) < lowest ? lowest : s64(a));
  return static_cast<D>(u64(a) > highest ? highest : u64(a));
}

// To f32 or f64, from any type of C++.
template <class D, Qualifier... Q, class S>
__device__ inline D rounded(S a) {
  const D nearest = static_cast<D>(a);
  f64 error;
  if constexpr (sizeof(S) == 8 && !Traits<S>::is_float) {
    // Each half of the integer fits in a double.
    error = (f64(a >> 32) * 4294967296.0 - nearest) + f64(u32(a));
  } else {
    error = f64(a) - nearest;
  }
  return hipify_compat::direct(rounding<Q...>(), nearest, D((error > 0) - (error < 0)));
}

template <class D, Qualifier... Q, class S>
__device__ inline Bits<D> convert(S a) {
  if constexpr (!Traits<D>::is_float && !Traits<S>::is_float) {
    return integer_from_integer<D, Q...>(a);
  } else if constexpr (!Traits<D>::is_float) {
    return hipify_compat::to_integer<D>(rounding<Q...>(), a);
  } else {
    if constexpr (has<Q...>(rni, rzi, rmi, rpi)) a = hipify_compat::whole(rounding<Q...>(), a);
    if constexpr (__is_floating_point(D)) {
      return finished<Q...>(rounded<D, Q...>(a));
    } else {
      return static_cast<Bits<D>>(narrow<D, Q...>(finished<Q...>(hipify_compat::to_odd(a))));
    }
  }
}

// The first operand goes to the upper half.
template <class D, class S, Qualifier... Q>
__device__ inline Bits<D> cvt(In<S> high, In<S> low) {
  return convert<D, Q...>(high.value) << D::width | convert<D, Q...>(low.value);
}

template <class D, class S, Qualifier... Q>
__device__ inline Bits<D> cvt(In<S> a) {
  if constexpr (__is_same(S, Bits<S>)) {
    return convert<D, Q...>(flushed<Q...>(a.value));
  } else if constexpr (S::count == 1) {
    return convert<D, Q...>(widen<S>(a));
  } else {
    return cvt<D, f32, Q...>(widen<S>(a, 1), widen<S>(a, 0));
  }
}

// Shifts `rest` up to make room for two saturated integers.
template <class D>
__device__ inline u32 cvt_pack(s32 high, s32 low, u32 rest = 0) {
  constexpr int width = Traits<D>::width;
  const u64 upper = saturate(high, width, Traits<D>::is_signed) & low_bits(width);
  const u64 lower = saturate(low, width, Traits<D>::is_signed) & low_bits(width);
  return static_cast<u32>((u64(rest) << width | upper) << width | lower);
}

}  // namespace hipify_ptx
HIPIFY_PTX_END

#endif
#endif  // HIPIFY_COMPAT_PTX_CONVERT_H
