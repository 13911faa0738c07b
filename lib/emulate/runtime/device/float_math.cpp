// Floating-point instructions, and the back end's sequences of them. AMD gives the error of the
// approximate ones, not their bits: these round the exact result to nearest.
#include <bit>
#include <cfenv>
#include <cmath>
#include <limits>
#include <numbers>

#include "emulate/runtime/device/small_floats.h"
#include "emulate/runtime/device/wavefront.h"

namespace hipify::emulate {
namespace {

/// The approximate instructions neither take nor give denormals.
float flushed(double exact) {
  const auto value = static_cast<float>(exact);
  return std::fpclassify(value) == FP_SUBNORMAL ? std::copysign(0.0F, value) : value;
}
double operand(float value) { return flushed(value); }

/// Takes whole turns.
double sine(double turns) {
  if (turns == 0) return turns;
  turns = std::remainder(turns, 1.0);
  if (std::abs(turns) > 0.25) turns = std::copysign(0.5, turns) - turns;
  return std::sin(2 * std::numbers::pi * turns);
}
double cosine(double turns) { return sine(0.25 - std::abs(std::remainder(turns, 1.0))); }
float toTurns(float radians) { return radians * (std::numbers::inv_pi_v<float> / 2); }

template <typename Float>
Float fraction(Float value) {
  const Float rest = value - std::floor(value);
  return rest >= 1 ? std::nextafter(Float{1}, Float{0}) : rest;
}

template <typename Float>
int exponentOf(Float value) {
  int exponent = 0;
  if (std::isfinite(value)) std::frexp(value, &exponent);
  return exponent;
}

template <typename Float>
Float mantissaOf(Float value) {
  return std::ldexp(value, -exponentOf(value));
}

template <typename Integer>
uint32_t saturated(double value) {
  if (std::isnan(value)) return 0;
  using Limits = std::numeric_limits<Integer>;
  return static_cast<Integer>(std::clamp<double>(value, Limits::min(), Limits::max()));
}

/// The back end splits the value in two halves, and converts each with saturation.
template <typename High, typename Float>
uint64_t toInteger(Float value) {
  const Float whole = std::trunc(value);
  const Float high = std::floor(whole * Float{0x1p-32});
  const Float low = std::fma(high, Float{-0x1p32}, whole);
  return uint64_t{saturated<High>(high)} << 32 | saturated<uint32_t>(low);
}

template <typename Float>
Float compute(abi::Operation operation, Float a, Float b, Float c) {
  switch (operation) {
    case abi::Operation::Add:
      return a + b;
    case abi::Operation::Subtract:
      return a - b;
    case abi::Operation::Multiply:
      return a * b;
    case abi::Operation::Divide:
      return a / b;
    case abi::Operation::Fma:
      return std::fma(a, b, c);
    case abi::Operation::SquareRoot:
      break;
  }
  return std::sqrt(a);
}

/// MODE has two bits for single precision, and then two for double and half.
template <typename Float>
Float inMode(unsigned shift, abi::Operation operation, Float a, Float b, Float c) {
  constexpr int kModes[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
  // Volatile values keep the arithmetic between the two changes of mode.
  const volatile Float first = a;
  const int before = std::fegetround();
  std::fesetround(kModes[running.lane->roundingModes >> shift & 3]);
  const volatile Float result = compute<Float>(operation, first, b, c);
  std::fesetround(before);
  return result;
}

/// The 1201 bits after the point of 2/pi.
constexpr uint64_t kTwoOverPi[] = {
    0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561,
    0xb7246e3a424dd2e0, 0x06492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484,
    0xe99c7026b45f7e41, 0x3991d639835339f4, 0x9c845f8bbdf9283b, 0x1ff897ffde05980f,
    0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d, 0x7527bac7ebe5f17b,
    0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b0000};

}  // namespace

HIPIFY_EXPORT float __hipify_amdgcn_rcp_f32(float x) { return flushed(1 / operand(x)); }
HIPIFY_EXPORT float __hipify_amdgcn_rsq_f32(float x) { return flushed(1 / std::sqrt(operand(x))); }
HIPIFY_EXPORT float __hipify_amdgcn_sqrt_f32(float x) { return flushed(std::sqrt(operand(x))); }
HIPIFY_EXPORT float __hipify_amdgcn_exp2_f32(float x) { return flushed(std::exp2(operand(x))); }
HIPIFY_EXPORT float __hipify_amdgcn_log_f32(float x) { return flushed(std::log2(operand(x))); }
HIPIFY_EXPORT float __hipify_amdgcn_sin_f32(float turns) { return sine(turns); }
HIPIFY_EXPORT float __hipify_amdgcn_cos_f32(float turns) { return cosine(turns); }
HIPIFY_EXPORT double __hipify_amdgcn_rcp_f64(double x) { return 1 / x; }
HIPIFY_EXPORT double __hipify_amdgcn_rsq_f64(double x) { return 1 / std::sqrt(x); }
HIPIFY_EXPORT uint32_t __hipify_amdgcn_rcp_f16(uint32_t x) { return toHalf(1.0 / fromHalf(x)); }
HIPIFY_EXPORT uint32_t __hipify_amdgcn_rsq_f16(uint32_t x) {
  return toHalf(1 / std::sqrt(double{fromHalf(x)}));
}
HIPIFY_EXPORT uint32_t __hipify_amdgcn_sqrt_f16(uint32_t x) {
  return toHalf(std::sqrt(double{fromHalf(x)}));
}

HIPIFY_EXPORT float __hipify_amdgcn_fract_f32(float x) { return fraction(x); }
HIPIFY_EXPORT double __hipify_amdgcn_fract_f64(double x) { return fraction(x); }
HIPIFY_EXPORT int __hipify_amdgcn_frexp_exp_i32_f32(float x) { return exponentOf(x); }
HIPIFY_EXPORT int __hipify_amdgcn_frexp_exp_i32_f64(double x) { return exponentOf(x); }
HIPIFY_EXPORT float __hipify_amdgcn_frexp_mant_f32(float x) { return mantissaOf(x); }
HIPIFY_EXPORT double __hipify_amdgcn_frexp_mant_f64(double x) { return mantissaOf(x); }
HIPIFY_EXPORT float __hipify_amdgcn_fmul_legacy(float a, float b) {
  return a == 0 || b == 0 ? 0 : a * b;
}

HIPIFY_EXPORT float __hipify_amdgcn_fmed3_f32(float a, float b, float c) {
  if (std::isnan(a) || std::isnan(b) || std::isnan(c)) return std::fmin(std::fmin(a, b), c);
  return std::max(std::min(a, b), std::min(std::max(a, b), c));
}

HIPIFY_EXPORT float __hipify_amdgcn_fdot2(uint32_t a, uint32_t b, float c, uint32_t clamps) {
  const float sum = flushed(double{fromHalf(a)} * fromHalf(b) +
                            double{fromHalf(a >> 16)} * fromHalf(b >> 16) + operand(c));
  return clamps ? std::fmin(std::fmax(sum, 0.0F), 1.0F) : sum;
}

/// Gives the 53 bits of 2/pi that the reduction of an angle needs at this step.
HIPIFY_EXPORT double __hipify_amdgcn_trig_preop_f64(double angle, uint32_t segment) {
  const int exponent = std::bit_cast<uint64_t>(angle) >> 52 & 0x7ff;
  const unsigned shift = (segment & 31) * 53 + std::max(exponent - 1077, 0);
  const auto word = [](size_t at) -> __uint128_t {
    return at < std::size(kTwoOverPi) ? kTwoOverPi[at] : 0;
  };
  const __uint128_t bits =
      (word(shift / 64) << 64 | word(shift / 64 + 1)) << shift % 64 >> (128 - 53);
  return std::ldexp(static_cast<double>(bits),
                    (exponent >= 1968 ? 128 : 0) - 53 - static_cast<int>(shift));
}

// LLVM's functions. The back end scales their operands, so that denormals survive.
HIPIFY_EXPORT float __hipify_exp(float x) { return std::exp(double{x}); }
HIPIFY_EXPORT float __hipify_exp2(float x) { return std::exp2(double{x}); }
HIPIFY_EXPORT float __hipify_exp10(float x) { return std::pow(10.0, x); }
HIPIFY_EXPORT float __hipify_log(float x) { return std::log(double{x}); }
HIPIFY_EXPORT float __hipify_log2(float x) { return std::log2(double{x}); }
HIPIFY_EXPORT float __hipify_log10(float x) { return std::log10(double{x}); }
HIPIFY_EXPORT float __hipify_sqrt(float x) { return std::sqrt(x); }
HIPIFY_EXPORT float __hipify_sin(float x) { return sine(toTurns(x)); }
HIPIFY_EXPORT float __hipify_cos(float x) { return cosine(toTurns(x)); }
HIPIFY_EXPORT float __hipify_pow(float x, float y) {
  return __hipify_exp2(__hipify_amdgcn_fmul_legacy(y, __hipify_log2(x)));
}
HIPIFY_EXPORT float __hipify_fast_exp(float x) {
  return __hipify_exp2(x * std::numbers::log2e_v<float>);
}
HIPIFY_EXPORT float __hipify_fast_exp10(float x) {
  return __hipify_exp2(x * 0x1.a92p+1F) * __hipify_exp2(x * 0x1.4f0978p-11F);
}
HIPIFY_EXPORT float __hipify_fast_log(float x) {
  return __hipify_log2(x) * std::numbers::ln2_v<float>;
}
HIPIFY_EXPORT float __hipify_fast_log10(float x) {
  return __hipify_log2(x) * static_cast<float>(std::numbers::ln2 / std::numbers::ln10);
}
HIPIFY_EXPORT float __hipify_fast_divide(float a, float b) {
  return a * __hipify_amdgcn_rcp_f32(b);
}
HIPIFY_EXPORT float __hipify_divide(float a, float b) {
  return std::ldexp(__hipify_fast_divide(mantissaOf(a), mantissaOf(b)),
                    exponentOf(a) - exponentOf(b));
}

HIPIFY_EXPORT uint64_t __hipify_f32_to_u64(float x) { return toInteger<uint32_t>(x); }
HIPIFY_EXPORT uint64_t __hipify_f64_to_u64(double x) { return toInteger<uint32_t>(x); }
HIPIFY_EXPORT uint64_t __hipify_f64_to_i64(double x) { return toInteger<int32_t>(x); }
HIPIFY_EXPORT uint64_t __hipify_f32_to_i64(float x) {
  const uint64_t magnitude = toInteger<uint32_t>(std::abs(x));
  return std::signbit(x) ? -magnitude : magnitude;
}

HIPIFY_EXPORT void __hipify_set_rounding(uint32_t offset, uint32_t width, uint32_t value) {
  const uint32_t field = ((1U << width) - 1) << offset;
  running.lane->roundingModes = (running.lane->roundingModes & ~field) | (value << offset & field);
}
HIPIFY_EXPORT float __hipify_rounded_f32(abi::Operation operation, float a, float b, float c) {
  return inMode(0, operation, a, b, c);
}
HIPIFY_EXPORT double __hipify_rounded_f64(abi::Operation operation, double a, double b, double c) {
  return inMode(2, operation, a, b, c);
}
HIPIFY_EXPORT uint32_t __hipify_rounded_f16(abi::Operation operation, uint32_t a, uint32_t b,
                                            uint32_t c) {
  using Round = double (*)(double);
  static const Round rounds[] = {std::nearbyint, std::ceil, std::floor, std::trunc};
  return toHalf(inMode<double>(2, operation, fromHalf(a), fromHalf(b), fromHalf(c)),
                rounds[running.lane->roundingModes >> 2]);
}

}  // namespace hipify::emulate
