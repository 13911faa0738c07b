// The operands that the sweeps of PTX add to those of every sweep.
#pragma once

#include "sweeps/sweep.cuh"

// A number of 16 bits with that many bits of exponent.
template <int Exponent>
struct Small {
  unsigned short bits;
};
template <int Exponent>
ANYWHERE Answer answer(Small<Exponent> value) {
  return {withOneNan(value.bits, 16, Exponent), Exponent == 5 ? 'f' : 'g', 2};
}
template <int Exponent>
ANYWHERE unsigned pairOf(unsigned bits) {
  return withOneNan(bits & 0xffff, 16, Exponent) | withOneNan(bits >> 16, 16, Exponent) << 16;
}

struct Inputs : Operands {
  unsigned short us, vs, ws;      // Integers.
  unsigned short ha, hb, hc;      // f16
  unsigned short ba, bb, bc;      // bf16
  unsigned hp, hq, hr, bp, bq, br;  // Pairs of them.
  float near;                     // Within the range of the 8-bit formats, and a little beyond.

  explicit Inputs(int index) : Operands(index) {
    unsigned short* shorts[][3] = {{&us, &ha, &ba}, {&vs, &hb, &bb}, {&ws, &hc, &bc}};
    unsigned* pairs[][2] = {{&hp, &bp}, {&hq, &bq}, {&hr, &br}};
    const int other = (index * 37 + 11) % kCount;
    for (int slot = 0; slot < 3; ++slot) {
      *shorts[slot][0] = integerBits<16>(index, slot);
      *shorts[slot][1] = floatingBits<5, 10>(index, slot);
      *shorts[slot][2] = floatingBits<8, 7>(index, slot);
      *pairs[slot][0] = *shorts[slot][1] | floatingBits<5, 10>(other, slot) << 16;
      *pairs[slot][1] = *shorts[slot][2] | floatingBits<8, 7>(other, slot) << 16;
    }
    const uint64_t dice = randomBits(index, 40);
    setBits(near, (dice & 0x807f0000) + (dice >> 40 & 1) + ((108 + (dice >> 44) % 38) << 23));
  }

  // Fragments of matrices. PTX leaves the order and the rounding of the sums open, so the numbers
  // are small and whole, and every sum is exact.
  __device__ unsigned raw(int seed) const {
    const unsigned bits = (number * 64 + seed + 1) * 0x9e3779b1u;
    return (bits ^ bits >> 15) * 0x85ebca6bu;
  }
  __device__ float f1(int seed) const { return int(raw(seed) >> 28) - 8; }
  __device__ double d1(int seed) const { return int(raw(seed)) / 3.0; }
  __device__ unsigned t32(int seed) const { return bitsOf(f1(seed)) | (raw(seed) >> 8 & 0x1fff) * (f1(seed) != 0); }
  __device__ unsigned b2(int seed) const { return raw(seed) >> 1 & 0x80c080c0 | 0x40004000; }
  __device__ unsigned h2(int seed) const { return raw(seed) >> 1 & 0x06000600 | raw(seed) & 0x80008000 | 0x38003800; }
  __device__ unsigned e43(int seed) const { return raw(seed) & 0x8c8c8c8c | 0x30303030; }
  __device__ unsigned e52(int seed) const { return raw(seed) & 0x86868686 | 0x38383838; }
  // Eight choices of two places among four.
  __device__ unsigned places(int seed) const {
    unsigned all = 0;
    for (int i = 0; i < 8; ++i) all = all << 4 | 0xedc984 >> (raw(seed + 20 + i) >> 8) % 6 * 4 & 15;
    return all;
  }
};
