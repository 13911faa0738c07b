// Floating-point formats narrower than a float, as bits, from hipify-cpp.
#ifndef HIPIFY_COMPAT_PTX_FORMATS_H
#define HIPIFY_COMPAT_PTX_FORMATS_H

#if defined(__HIPCC__) || defined(__MUSACC__)

#ifndef HIPIFY_COMPAT_PTX_BASE_H
#include "hipify_compat_ptx_base.h"
#endif

HIPIFY_PTX_BEGIN
namespace hipify_ptx {

// The value of a register's `index`th number. `.ftz` flushes an f16.
template <class T, Qualifier... Qs>
__device__ inline f32 widen(u32 bits, int index = 0) {
  bits = bits >> index * T::width << (32 - T::width);
  if (T::exponent == 8) return as<f32>(bits & ~0x1fffu);
  if (T::exponent == 4) {
    if ((~bits & 0x7f000000) == 0) return __builtin_nanf("");
    return widen<f16>((bits >> 16 & 0x8000) | (bits >> 17 & 0x3f80)) * 256;
  }
  if (has<Qs...>(ftz) && (bits & 0x7c000000) == 0) bits &= 0x80000000;
  return static_cast<f32>(hipify_compat::bits_as<_Float16>(static_cast<u16>(bits >> 16)));
}

// Rounds to one number of the format. e4m3 has no infinity, and always saturates.
template <class T, Qualifier... Qs>
__device__ inline u32 narrow(f32 value) {
  using hipify_compat::Round;
  constexpr Round mode = rounding<Qs...>();
  if (T::width == 16 && T::exponent == 5 && mode == Round::nearest && !has<Qs...>(satfinite))
    return hipify_compat::bits_as<u16>(static_cast<_Float16>(value));

  constexpr int digits = T::exponent + T::fraction, padding = T::width - 1 - digits;
  constexpr u32 infinity = low_bits(T::exponent) << T::fraction;
  constexpr u32 largest = T::exponent == 4 ? 0x7e : infinity - 1;
  if (value != value) return low_bits(digits) << padding;

  const u32 bits = as<u32>(value), sign = bits >> 31, biased = bits >> 23 & 0xff;
  const u32 significand = (bits & 0x7fffff) | (biased != 0) << 23;
  const int exponent = int(biased + (biased == 0)) - 127 + int(low_bits(T::exponent - 1));
  const int wanted = 23 - T::fraction + (exponent < 1 ? 1 - exponent : 0);
  const int shift = wanted < 25 ? wanted : 25;
  const u32 lost = significand & low_bits(shift), tie = 1u << (shift - 1);
  u32 kept = (significand >> shift) + (exponent < 1 ? 0 : (exponent - 1) << T::fraction);

  const bool is_outward = mode == (sign ? Round::down : Round::up);
  kept += mode == Round::nearest ? lost > tie || (lost == tie && (has<Qs...>(rna) || kept % 2))
                                 : lost != 0 && is_outward;
  if (kept > largest) {
    const bool overflows = mode == Round::nearest || is_outward || biased == 0xff;
    kept = overflows && !has<Qs...>(satfinite) ? infinity : largest;
  }
  return (sign << digits | kept) << padding;
}

}  // namespace hipify_ptx
HIPIFY_PTX_END

#endif
#endif  // HIPIFY_COMPAT_PTX_FORMATS_H
