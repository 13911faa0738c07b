// PTX's arithmetic on f16, bf16 and their pairs, from hipify-cpp.
//
// It is done in floats. Rounding a float's sum or product again is harmless, as it has over twice
// the digits.
#ifndef HIPIFY_COMPAT_PTX_HALF_H
#define HIPIFY_COMPAT_PTX_HALF_H

#if defined(__HIPCC__) || defined(__MUSACC__)

#ifndef HIPIFY_COMPAT_PTX_H
#include "hipify_compat_ptx.h"
#endif
#ifndef HIPIFY_COMPAT_PTX_FLOAT_H
#include "hipify_compat_ptx_float.h"
#endif
#ifndef HIPIFY_COMPAT_PTX_FORMATS_H
#include "hipify_compat_ptx_formats.h"
#endif
#ifndef HIPIFY_COMPAT_CASTS_H
#include "hipify_compat_casts.h"
#endif

HIPIFY_PTX_BEGIN
namespace hipify_ptx {

// Applies the operation to each number of the registers.
template <class T, Qualifier... Qs, class Operation, class... Registers>
__device__ inline Bits<T> each(Operation operation, Registers... registers) {
  u32 result = 0;
  for (int i = 0; i < T::count; ++i) {
    const f32 value = finished<Qs...>(operation(widen<T, Qs...>(registers.value, i)...));
    u32 bits = narrow<T>(value);
    // Twice the value keeps the digits that a denormal would lose.
    if (has<Qs...>(ftz) && T::exponent == 5 && (narrow<T>(2 * value) & 0x7800) == 0) bits &= 0x8000;
    result |= bits << i * 16;
  }
  return static_cast<Bits<T>>(result);
}

HIPIFY_INSTRUCTION Bits<T> hadd(In<T> a, In<T> b) {
  return each<T, Qs...>([](f32 x, f32 y) { return fadd<f32, Qs...>(x, y); }, a, b);
}
HIPIFY_INSTRUCTION Bits<T> hsub(In<T> a, In<T> b) {
  return each<T, Qs...>([](f32 x, f32 y) { return fsub<f32, Qs...>(x, y); }, a, b);
}
HIPIFY_INSTRUCTION Bits<T> hmul(In<T> a, In<T> b) {
  return each<T, Qs...>([](f32 x, f32 y) { return fmul<f32, Qs...>(x, y); }, a, b);
}

// A float that rounds to what the exact result rounds to.
HIPIFY_INSTRUCTION f32 fused(f32 a, f32 b, f32 c) {
#ifdef __HIPCC__
  if (T::exponent == 5 && !has<Qs...>(ftz))
    return __builtin_fmaf16(_Float16(a), _Float16(b), _Float16(c));
#endif
  const f32 quick = __builtin_fmaf(a, b, c);
  if (T::exponent == 8 && (as<u32>(quick) & 0xffff) != 0x8000) return quick;
  const f64 product = f64(a) * b, total = product + c;
  return hipify_compat::to_odd(total, hipify_compat::sum_error<f64>(product, c, total));
}
HIPIFY_INSTRUCTION Bits<T> hfma(In<T> a, In<T> b, In<T> c) {
  return each<T, Qs...>([](f32 x, f32 y, f32 z) { return fused<T, Qs...>(x, y, z); }, a, b, c);
}

HIPIFY_INSTRUCTION Bits<T> hneg(In<T> a) {
  return each<T, Qs...>([](f32 x) { return -x; }, a);
}
HIPIFY_INSTRUCTION Bits<T> habsolute(In<T> a) {
  return each<T, Qs...>([](f32 x) { return __builtin_fabsf(x); }, a);
}
HIPIFY_INSTRUCTION Bits<T> hminimum(In<T> a, In<T> b) {
  return each<T, Qs...>([](f32 x, f32 y) { return extreme<false, Qs...>(x, y); }, a, b);
}
HIPIFY_INSTRUCTION Bits<T> hmaximum(In<T> a, In<T> b) {
  return each<T, Qs...>([](f32 x, f32 y) { return extreme<true, Qs...>(x, y); }, a, b);
}
HIPIFY_INSTRUCTION Bits<T> htanh(In<T> a) {
  return each<T, Qs...>([](f32 x) { return ::tanhf(x); }, a);
}
HIPIFY_INSTRUCTION Bits<T> hex2(In<T> a) {
  return each<T, Qs...>([](f32 x) { return ::exp2f(x); }, a);
}

HIPIFY_INSTRUCTION bool hsetp(In<T> a, In<T> b, bool c = false, int index = 0) {
  return combine<Qs...>(compare<Qs...>(widen<T, Qs...>(a, index), widen<T, Qs...>(b, index)), c);
}
HIPIFY_INSTRUCTION Vector<bool, 2> hsetp_pair(In<T> a, In<T> b, bool c = false) {
  return {{hsetp<T, Qs...>(a, b, c, 0), hsetp<T, Qs...>(a, b, c, 1)}};
}

// True is 1.0 in a floating-point destination, and all ones in any other.
template <class OfD, class T, Qualifier... Qs>
__device__ inline Bits<OfD> hset(In<T> a, In<T> b, bool c = false) {
  const u32 truth = Traits<OfD>::is_float ? narrow<T>(1) : T::count == 2 ? 0xffff : ~0u;
  u32 result = 0;
  for (int i = 0; i < T::count; ++i) result |= hsetp<T, Qs...>(a, b, c, i) ? truth << i * 16 : 0;
  return static_cast<Bits<OfD>>(result);
}

}  // namespace hipify_ptx
HIPIFY_PTX_END

#endif
#endif  // HIPIFY_COMPAT_PTX_HALF_H
