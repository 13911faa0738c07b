// The instructions of one lane that work on bits, bytes and packed values.
#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <limits>

#include "emulate/runtime/device/small_floats.h"
#include "emulate/runtime/device/wavefront.h"

namespace hipify::emulate {
namespace {

int64_t element(uint32_t word, int bits, int index, bool isSigned) {
  const uint32_t atTop = word << (32 - bits - index * bits);
  return isSigned ? int64_t{static_cast<int32_t>(atTop) >> (32 - bits)}
                  : int64_t{atTop >> (32 - bits)};
}

template <typename Sum>
uint32_t dot(int bits, uint32_t a, bool signedA, uint32_t b, bool signedB, Sum start, bool clamps) {
  int64_t sum = start;
  for (int at = 0; at < 32 / bits; ++at)
    sum += element(a, bits, at, signedA) * element(b, bits, at, signedB);
  using Limits = std::numeric_limits<Sum>;
  return clamps ? std::clamp<int64_t>(sum, Limits::min(), Limits::max()) : sum;
}

uint32_t differences(int bits, uint32_t a, uint32_t b, bool skipsZeros = false) {
  uint32_t sum = 0;
  for (int at = 0; at < 32 / bits; ++at) {
    const int64_t reference = element(b, bits, at, false);
    if (reference != 0 || !skipsZeros) sum += std::abs(element(a, bits, at, false) - reference);
  }
  return sum;
}

/// gfx94x's formats of eight bits: no infinity, and NaN in the place of -0.
struct EightBits {
  int fractionBits;
  int bias;

  float decode(uint32_t bits) const {
    if ((bits & 0xff) == 0x80) return NAN;
    const int exponent = (bits & 0x7f) >> fractionBits;
    const int fraction = (bits & ((1 << fractionBits) - 1)) | (exponent > 0) << fractionBits;
    const float magnitude = std::ldexp(fraction, std::max(exponent, 1) - bias - fractionBits);
    return bits & 0x80 ? -magnitude : magnitude;
  }

  uint32_t encode(float value) const {
    if (!std::isfinite(value)) return 0x80;
    const double spacing = spacingAt(value, fractionBits, 1 - bias);
    const int binade = std::ilogb(spacing) + fractionBits + bias - 1;
    const uint32_t bits = (binade << fractionBits) + std::lrint(std::abs(value) / spacing);
    if (bits > 0x7f) return 0x80;
    return bits != 0 && value < 0 ? bits | 0x80 : bits;
  }

  uint64_t decodePair(uint32_t word, bool high) const {
    word >>= high ? 16 : 0;
    return std::bit_cast<uint32_t>(decode(word)) |
           uint64_t{std::bit_cast<uint32_t>(decode(word >> 8))} << 32;
  }

  uint32_t encodePair(float a, float b, uint32_t old, bool high) const {
    const uint32_t pair = encode(a) | encode(b) << 8;
    return high ? (old & 0xffff) | pair << 16 : (old & 0xffff0000) | pair;
  }
};
constexpr EightBits kFp8{3, 8};
constexpr EightBits kBf8{2, 16};

}  // namespace

HIPIFY_EXPORT uint32_t __hipify_amdgcn_alignbyte(uint32_t high, uint32_t low, uint32_t bytes) {
  return (uint64_t{high} << 32 | low) >> bytes % 4 * 8;
}

HIPIFY_EXPORT uint32_t __hipify_amdgcn_perm(uint32_t high, uint32_t low, uint32_t selectors) {
  const uint64_t bytes = uint64_t{high} << 32 | low;
  uint32_t result = 0;
  for (int at = 0; at < 4; ++at) {
    const uint32_t selector = selectors >> at * 8 & 0xff;
    uint32_t byte = selector == 12 ? 0 : 0xff;
    if (selector < 8) {
      byte = bytes >> selector * 8 & 0xff;
    } else if (selector < 12) {
      byte = (bytes >> ((selector - 8) * 16 + 15) & 1) * 0xff;
    }
    result |= byte << at * 8;
  }
  return result;
}

HIPIFY_EXPORT uint32_t __hipify_amdgcn_ubfe_i32(uint32_t value, uint32_t offset, uint32_t width) {
  return value >> offset % 32 & ((1U << width % 32) - 1);
}
HIPIFY_EXPORT uint32_t __hipify_amdgcn_sbfe_i32(int32_t value, uint32_t offset, uint32_t width) {
  return width % 32 == 0 ? 0 : element(value >> offset % 32, width % 32, 0, true);
}

HIPIFY_EXPORT uint32_t __hipify_amdgcn_lerp(uint32_t a, uint32_t b, uint32_t roundsUp) {
  uint32_t result = 0;
  for (int at = 0; at < 4; ++at) {
    result |= (element(a, 8, at, false) + element(b, 8, at, false) + (roundsUp >> at * 8 & 1)) / 2
              << at * 8;
  }
  return result;
}

HIPIFY_EXPORT uint32_t __hipify_amdgcn_sad_u8(uint32_t a, uint32_t b, uint32_t sum) {
  return sum + differences(8, a, b);
}
HIPIFY_EXPORT uint32_t __hipify_amdgcn_sad_hi_u8(uint32_t a, uint32_t b, uint32_t sum) {
  return sum + (differences(8, a, b) << 16);
}
HIPIFY_EXPORT uint32_t __hipify_amdgcn_sad_u16(uint32_t a, uint32_t b, uint32_t sum) {
  return sum + differences(16, a, b);
}
HIPIFY_EXPORT uint32_t __hipify_amdgcn_msad_u8(uint32_t a, uint32_t b, uint32_t sum) {
  return sum + differences(8, a, b, true);
}

HIPIFY_EXPORT uint32_t __hipify_amdgcn_sdot2(uint32_t a, uint32_t b, int32_t sum, uint32_t clamps) {
  return dot(16, a, true, b, true, sum, clamps);
}
HIPIFY_EXPORT uint32_t __hipify_amdgcn_udot2(uint32_t a, uint32_t b, uint32_t sum,
                                             uint32_t clamps) {
  return dot(16, a, false, b, false, sum, clamps);
}
HIPIFY_EXPORT uint32_t __hipify_amdgcn_sdot4(uint32_t a, uint32_t b, int32_t sum, uint32_t clamps) {
  return dot(8, a, true, b, true, sum, clamps);
}
HIPIFY_EXPORT uint32_t __hipify_amdgcn_udot4(uint32_t a, uint32_t b, uint32_t sum,
                                             uint32_t clamps) {
  return dot(8, a, false, b, false, sum, clamps);
}
HIPIFY_EXPORT uint32_t __hipify_amdgcn_sudot4(uint32_t signedA, uint32_t a, uint32_t signedB,
                                              uint32_t b, int32_t sum, uint32_t clamps) {
  return dot(8, a, signedA, b, signedB, sum, clamps);
}
HIPIFY_EXPORT uint32_t __hipify_amdgcn_sdot8(uint32_t a, uint32_t b, int32_t sum, uint32_t clamps) {
  return dot(4, a, true, b, true, sum, clamps);
}
HIPIFY_EXPORT uint32_t __hipify_amdgcn_udot8(uint32_t a, uint32_t b, uint32_t sum,
                                             uint32_t clamps) {
  return dot(4, a, false, b, false, sum, clamps);
}
HIPIFY_EXPORT uint32_t __hipify_amdgcn_sudot8(uint32_t signedA, uint32_t a, uint32_t signedB,
                                              uint32_t b, int32_t sum, uint32_t clamps) {
  return dot(4, a, signedA, b, signedB, sum, clamps);
}

HIPIFY_EXPORT uint32_t __hipify_amdgcn_cvt_pkrtz(float low, float high) {
  const auto towardZero = [](double value) { return std::trunc(value); };
  return toHalf(low, towardZero) | toHalf(high, towardZero) << 16;
}
HIPIFY_EXPORT uint32_t __hipify_amdgcn_cvt_pk_u8_f32(float value, uint32_t byte, uint32_t old) {
  const uint32_t converted = std::lrint(std::fmin(std::fmax(value, 0.0F), 255.0F));
  return (old & ~(0xffU << byte % 4 * 8)) | converted << byte % 4 * 8;
}

HIPIFY_EXPORT float __hipify_amdgcn_cvt_f32_fp8(uint32_t word, uint32_t byte) {
  return kFp8.decode(word >> byte * 8);
}
HIPIFY_EXPORT float __hipify_amdgcn_cvt_f32_bf8(uint32_t word, uint32_t byte) {
  return kBf8.decode(word >> byte * 8);
}
HIPIFY_EXPORT uint64_t __hipify_amdgcn_cvt_pk_f32_fp8(uint32_t word, uint32_t high) {
  return kFp8.decodePair(word, high);
}
HIPIFY_EXPORT uint64_t __hipify_amdgcn_cvt_pk_f32_bf8(uint32_t word, uint32_t high) {
  return kBf8.decodePair(word, high);
}
HIPIFY_EXPORT uint32_t __hipify_amdgcn_cvt_pk_fp8_f32(float a, float b, uint32_t old,
                                                      uint32_t high) {
  return kFp8.encodePair(a, b, old, high);
}
HIPIFY_EXPORT uint32_t __hipify_amdgcn_cvt_pk_bf8_f32(float a, float b, uint32_t old,
                                                      uint32_t high) {
  return kBf8.encodePair(a, b, old, high);
}

/// Blocks take turns on the first compute unit.
HIPIFY_EXPORT uint32_t __hipify_hardware_id() { return 0; }

/// The host's back end calls this for a bfloat16, and libgcc has it only from release 13. The
/// result is the low half of the register.
HIPIFY_EXPORT float __truncsfbf2(float value) {
  const auto bits = std::bit_cast<uint32_t>(value);
  return std::bit_cast<float>(
      (std::isnan(value) ? bits | 0x400000 : bits + 0x7fff + (bits >> 16 & 1)) >> 16);
}

}  // namespace hipify::emulate
