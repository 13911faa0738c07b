#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <string_view>
#include <vector>

namespace hipify {

/// Finds the places at which one of many keywords may begin.
class PrefixFilter {
 public:
  static constexpr size_t kBytes = 4;

  /// Only the first `kBytes` of each count. Empty ones are left out.
  explicit PrefixFilter(const std::vector<std::string_view>& keywords);

  /// The first such place from `from` on, or the size of the text.
  size_t next(std::string_view text, size_t from) const;

 private:
  static constexpr unsigned kSlotBits = 15;
  /// For one position and one half of a byte: by its value, a bit for each group of openings.
  using GroupsByNibble = std::array<uint8_t, 16>;

  size_t slotOf(const char* bytes) const;
#ifdef __x86_64__
  [[gnu::target("avx2")]] bool findInBlocks(std::string_view text, size_t& from) const;
#endif

  // A coarse test of 32 places at once, and a fine one by the hash of the opening.
  std::array<GroupsByNibble, kBytes> low_{};
  std::array<GroupsByNibble, kBytes> high_{};
  uint32_t commonBytes_ = UINT32_MAX;  // A mask of those that even the shortest keyword has.
  std::bitset<size_t{1} << kSlotBits> slots_;
};

}  // namespace hipify
