#pragma once

#include <cstdint>

#ifdef __CUDACC__
#define HIPIFY_ON_DEVICE __device__
#else
#define HIPIFY_ON_DEVICE
#endif

namespace hipify::model {

/// A seeded word, half of whose bytes lie at the edges of their range.
HIPIFY_ON_DEVICE inline unsigned nextWord(uint64_t& state) {
  unsigned word = 0;
  for (int i = 0; i < 4; ++i) {
    state = state * 6364136223846793005ull + 1442695040888963407ull;
    const unsigned choice = state >> 60;
    const unsigned edge = (0xFFFF'FE81'807F'0000ull >> (8 * (choice % 8))) & 0xff;
    word = word << 8 | (choice < 8 ? edge : (state >> 40) & 0xff);
  }
  return word;
}

/// Folds the results of `function(x, y, z, wide)` over a fixed series of arguments.
template <typename Function>
HIPIFY_ON_DEVICE unsigned digest(Function function) {
  uint64_t state = 1, hash = 0;
  for (int i = 0; i < 20000; ++i) {
    const unsigned x = nextWord(state), y = nextWord(state), z = nextWord(state);
    hash = (hash ^ (hash >> 29)) * 0x9E3779B97F4A7C15 + function(x, y, z, 1ull * x << 32 | z);
  }
  return hash ^ (hash >> 32);
}

#define HIPIFY_DIGEST(...)                                                           \
  hipify::model::digest([]([[maybe_unused]] unsigned x, [[maybe_unused]] unsigned y, \
                           [[maybe_unused]] unsigned z,                              \
                           [[maybe_unused]] unsigned long long wide) -> uint64_t { __VA_ARGS__; })

}  // namespace hipify::model
