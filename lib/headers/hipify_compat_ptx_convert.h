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

template <class OfD, Qualifier... Qs, class Source>
__device__ inline OfD integer_from_integer(Source a) {
  if (!has<Qs...>(sat)) return static_cast<OfD>(a);
  constexpr u64 highest = low_bits(Traits<OfD>::width - Traits<OfD>::is_signed);
  constexpr s64 lowest = Traits<OfD>::is_signed ? ~highest : 0;
  if (a < Source(0)) return static_cast<OfD>(s64(a) < lowest ? lowest : s64(a));
  return static_cast<OfD>(u64(a) > highest ? highest : u64(a));
}

// To f32 or f64, from any type of C++.
template <class OfD, Qualifier... Qs, class Source>
__device__ inline OfD rounded(Source a) {
  const OfD nearest = static_cast<OfD>(a);
  f64 error;
  if constexpr (sizeof(Source) == 8 && !Traits<Source>::is_float) {
    // Each half of the integer fits in a double.
    error = (f64(a >> 32) * 4294967296.0 - nearest) + f64(u32(a));
  } else {
    error = f64(a) - nearest;
  }
  return hipify_compat::direct(rounding<Qs...>(), nearest, OfD((error > 0) - (error < 0)));
}

template <class OfD, Qualifier... Qs, class Source>
__device__ inline Bits<OfD> convert(Source a) {
  if constexpr (!Traits<OfD>::is_float && !Traits<Source>::is_float) {
    return integer_from_integer<OfD, Qs...>(a);
  } else if constexpr (!Traits<OfD>::is_float) {
    return hipify_compat::to_integer<OfD>(rounding<Qs...>(), a);
  } else {
    if constexpr (has<Qs...>(rni, rzi, rmi, rpi)) a = hipify_compat::whole(rounding<Qs...>(), a);
    if constexpr (__is_floating_point(OfD)) {
      return finished<Qs...>(rounded<OfD, Qs...>(a));
    } else {
      return static_cast<Bits<OfD>>(narrow<OfD, Qs...>(finished<Qs...>(hipify_compat::to_odd(a))));
    }
  }
}

// The first operand goes to the upper half.
template <class OfD, class Source, Qualifier... Qs>
__device__ inline Bits<OfD> cvt(In<Source> high, In<Source> low) {
  return convert<OfD, Qs...>(high.value) << OfD::width | convert<OfD, Qs...>(low.value);
}

template <class OfD, class Source, Qualifier... Qs>
__device__ inline Bits<OfD> cvt(In<Source> a) {
  if constexpr (__is_same(Source, Bits<Source>)) {
    return convert<OfD, Qs...>(flushed<Qs...>(a.value));
  } else if constexpr (Source::count == 1) {
    return convert<OfD, Qs...>(widen<Source>(a));
  } else {
    return cvt<OfD, f32, Qs...>(widen<Source>(a, 1), widen<Source>(a, 0));
  }
}

// Shifts `rest` up to make room for two saturated integers.
template <class OfD>
__device__ inline u32 cvt_pack(s32 high, s32 low, u32 rest = 0) {
  constexpr int width = Traits<OfD>::width;
  const u64 upper = saturate(high, width, Traits<OfD>::is_signed) & low_bits(width);
  const u64 lower = saturate(low, width, Traits<OfD>::is_signed) & low_bits(width);
  return static_cast<u32>((u64(rest) << width | upper) << width | lower);
}

}  // namespace hipify_ptx
HIPIFY_PTX_END

#endif
#endif  // HIPIFY_COMPAT_PTX_CONVERT_H
