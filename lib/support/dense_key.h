#pragma once

#include <cstdint>

namespace hipify {

/// A hash as the key of an llvm::DenseMap, which keeps the two largest numbers for itself.
constexpr uint64_t denseKeyOf(uint64_t hash) { return hash & (UINT64_MAX >> 1); }

}  // namespace hipify
