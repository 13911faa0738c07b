#pragma once

#include <cstddef>

namespace hipify {

// Each is far above anything real, and is listed in docs/safety.md.
inline constexpr size_t kMaxSourceBytes = size_t{64} << 20;
inline constexpr size_t kMaxTranslationBytes = 2 * kMaxSourceBytes;
inline constexpr size_t kMaxDataFileBytes = size_t{16} << 20;
inline constexpr size_t kMaxCommandsFileBytes = size_t{1} << 30;
inline constexpr size_t kMaxOptionsFiles = 100;
inline constexpr size_t kMaxDataNodes = 1'000'000;
inline constexpr size_t kMaxDataTextBytes = size_t{64} << 20;
inline constexpr size_t kMaxNesting = 100;
inline constexpr size_t kMaxRegexBytes = 10'000;
inline constexpr size_t kMaxPythonSteps = 5'000'000;

}  // namespace hipify
