#pragma once

#include <chrono>
#include <cstdint>

#include "support/files.h"

namespace hipify {

/// In the unit of `FileInfo::changedAt`.
inline int64_t currentTime() {
  return std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count();
}

/// File times are coarse: what changed just before `time` could change again and keep its stamp.
inline bool stampIsSettled(const FileInfo& info, int64_t time) {
  constexpr int64_t kSecond = 1'000'000'000;
  // Some file systems keep whole seconds only, and FAT even ones.
  const int64_t grain = info.changedAt % kSecond == 0 ? 2 * kSecond : kSecond / 50;
  return info.changedAt < time - grain;
}

}  // namespace hipify
