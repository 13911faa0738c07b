// Floating-point formats of 16 and 8 bits.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

namespace hipify::emulate {

inline float fromHalf(uint32_t bits) {
  return std::bit_cast<_Float16>(static_cast<uint16_t>(bits));
}
inline uint32_t toHalf(double value) {
  return std::bit_cast<uint16_t>(static_cast<_Float16>(value));
}

/// The distance between neighbours near `value`, in a format with this many bits after the point.
inline double spacingAt(double value, int fractionBits, int leastExponent) {
  return std::ldexp(1.0, std::max(std::ilogb(value), leastExponent) - fractionBits);
}

/// `round` rounds to a whole number, and decides between the largest half and infinity.
template <typename Round>
uint32_t toHalf(double value, Round round) {
  if (!std::isfinite(value)) return toHalf(value);
  constexpr double kBelowOverflow = 65535;
  value = std::clamp(value, -kBelowOverflow, kBelowOverflow);
  const double spacing = spacingAt(value, 10, -14);
  return toHalf(round(value / spacing) * spacing);
}

}  // namespace hipify::emulate
