// The operands of a sweep's cases: every pair of edge values, then seeded random ones.
// They are built from bits alone, so every compiler and C library makes the same.
#pragma once

#include <stdint.h>
#include <string.h>

constexpr int kCount = 3840;  // A whole number of blocks of 96 and of 128 threads.
constexpr int kEdges = 44;

inline uint64_t randomBits(uint64_t index, uint64_t stream) {
  uint64_t bits = (index * 64 + stream + 1) * 0x9e3779b97f4a7c15ull;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9ull;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebull;
  return bits ^ (bits >> 31);
}

// Which edge value operand `slot` takes, or -1 for a random one.
inline int edgeOf(int index, int slot) {
  if (index >= kEdges * kEdges) return -1;
  return slot == 0 ? index % kEdges : slot == 1 ? index / kEdges : randomBits(index, slot) % kEdges;
}

template <int ExponentBits, int FractionBits>
uint64_t floatingBits(int index, int slot) {
  const int top = (1 << ExponentBits) - 1, bias = top / 2;
  const uint64_t full = (1ull << FractionBits) - 1, half = full / 2 + 1;
  const auto pack = [&](uint64_t sign, int exponent, uint64_t fraction) {
    const int biased = exponent < -bias ? 0 : exponent > bias ? top - 1 : exponent + bias;
    return (sign & 1) << (ExponentBits + FractionBits) | uint64_t(biased) << FractionBits | fraction;
  };
  const int edge = edgeOf(index, slot);
  if (edge >= 0) {
    const uint64_t infinity = uint64_t(top) << FractionBits;
    const uint64_t magnitudes[kEdges / 2] = {
        0, 1, full, full + 1, infinity - 1, infinity, infinity | half,
        pack(0, -1, 0), pack(0, -1, full), pack(0, 0, 0), pack(0, 0, 1), pack(0, 0, half),
        pack(0, 1, 0), pack(0, 1, half / 2), pack(0, 1, half), pack(0, 7, 0), pack(0, 15, 0),
        pack(0, 16, 0), pack(0, 31, 0), pack(0, 32, 0), pack(0, 63, 0), pack(0, 64, 0)};
    return pack(edge, -bias, 0) | magnitudes[edge / 2];
  }
  const uint64_t dice = randomBits(index, slot), fraction = randomBits(index, slot + 8) & full;
  const int spread = int(dice >> 8 & 0xffff);
  switch (randomBits(index, 16) % 8) {
    case 0: return pack(dice, spread % top - bias, fraction);
    case 1: return pack(dice, spread % 4 - bias, fraction);
    case 2: return pack(dice, spread % 66, fraction);
    case 3: return pack(dice, spread % 40 - 26, fraction);
    // Few bits make ties, and one bit beside them makes near ties.
    case 4: return pack(dice, spread % 14 - 2, fraction & ~(full >> (dice >> 32) % 13));
    case 5: return pack(dice, spread % 8, (fraction & ~(full >> (dice >> 32) % 13)) | 1);
    default: return pack(dice, spread % 11 - 4, fraction);
  }
}

template <int Bits>
uint64_t integerBits(int index, int slot) {
  const uint64_t top = 1ull << (Bits - 1);
  const uint64_t magnitudes[kEdges / 2] = {
      0, 1, 2, 31, 32, 33, 127, 128, 255, 257, 2049, 2051, 32767, 32768, 65519, 65520,
      0x800000, 0x1010001, 0x7f807f80, top - 1, top, top / 2 + (top >> 9) + 1};
  const int edge = edgeOf(index, slot);
  const uint64_t dice = randomBits(index, slot + 20), bits = randomBits(index, slot + 24);
  const uint64_t magnitude =
      edge >= 0 ? magnitudes[edge / 2] : dice & 2 ? bits : bits >> (63 - (dice >> 8) % Bits);
  return (edge >= 0 ? edge : dice) & 1 ? 0 - magnitude : magnitude;
}

template <class T>
void setBits(T& to, uint64_t bits) {
  memcpy(static_cast<void*>(&to), &bits, sizeof to);
}

struct Operands {
  float x, y, z, w;
  double X, Y, Z, W;
  int i, j, k;
  unsigned u, v, s;  // The same bits as i, j and k.
  long long I, J;
  unsigned long long U, V;

  // The lanes of a warp fall into up to three groups, and some may sit out with a mask of 0.
  unsigned mask;
  int lane;
  int peer;    // A lane of this lane's group.
  int few;     // 0, 1 or 2, and in some warps the same in all lanes.
  int any;     // 0 to 79.
  float real;  // Between -128 and 128, so that the order of a sum shows.
  int width;   // A power of two, the same in a whole warp.
  int step;    // 0 to 31, the same in a whole warp.
  int number;  // The index of these operands.

#ifdef SWEEP_HALF
  Half a, b, c;
  Pair p, q, r;
#endif

  explicit Operands(int index) : lane(index % 32), number(index) {
    float* floats[] = {&x, &y, &z, &w};
    double* doubles[] = {&X, &Y, &Z, &W};
    for (int slot = 0; slot < 4; ++slot) {
      setBits(*floats[slot], floatingBits<8, 23>(index, slot));
      setBits(*doubles[slot], floatingBits<11, 52>(index, slot));
    }
    i = u = integerBits<32>(index, 0);
    j = v = integerBits<32>(index, 1);
    k = s = integerBits<32>(index, 2);
    I = U = integerBits<64>(index, 0);
    J = V = integerBits<64>(index, 1);
    formGroups(index - lane);
#ifdef SWEEP_HALF
    Half* halves[] = {&a, &b, &c};
    Pair* pairs[] = {&p, &q, &r};
    const int other = index % 3 == 0 ? index : (index * 37 + 11) % kCount;
    for (int slot = 0; slot < 3; ++slot) {
      const uint64_t low = floatingBits<SWEEP_HALF, 15 - SWEEP_HALF>(index, slot);
      setBits(*halves[slot], low);
      setBits(*pairs[slot], low | floatingBits<SWEEP_HALF, 15 - SWEEP_HALF>(other, slot) << 16);
    }
#endif
  }

 private:
  void formGroups(int first) {
    const uint64_t dice = randomBits(first, 30);
    const unsigned groups = 1 + dice % 3, places = groups + ((dice >> 8) % 3 == 0);
    const auto groupOf = [&](int of) { return randomBits(first + of, 31) % places; };
    mask = 0;
    for (int of = 0; of < 32; ++of) {
      if (groupOf(of) == groupOf(lane) && groupOf(of) < groups) mask |= 1u << of;
    }
    any = randomBits(number, 32) % 80;
    peer = any % 32;
    while (mask != 0 && !(mask >> peer & 1)) peer = (peer + 1) % 32;
    few = randomBits((dice >> 16) % 3 == 0 ? first : number, 33) % 3;
    real = float(int(randomBits(number, 34) >> 40) - (1 << 23)) / 65536;
    width = 1 << (dice >> 24) % 6;
    step = (dice >> 32) % 32;
  }
};
