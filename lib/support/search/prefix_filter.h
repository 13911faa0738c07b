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

  /// Empty ones are left out.
  explicit PrefixFilter(const std::vector<std::string_view>& keywords);

  /// The first such place from `from` on, or the size of the text.
  size_t next(std::string_view text, size_t from) const;

 private:
  static constexpr size_t kLongBytes = 8;
  static constexpr unsigned kSlotBits = 15;
  /// For one position and one half of a byte: by its value, a bit for each group of openings.
  using GroupsByNibble = std::array<uint8_t, 16>;

  static size_t slotOf(uint64_t bytes);
  /// `kLongBytes` must be readable there.
  bool mayBeginAt(const char* place) const;
#ifdef __x86_64__
  [[gnu::target("avx2")]] bool findInBlocks(std::string_view text, size_t& from) const;
#endif

  // A coarse test of 32 places at once, and a fine one by the hash of the opening.
  std::array<GroupsByNibble, kBytes> low_{};
  std::array<GroupsByNibble, kBytes> high_{};
  // Long keywords count with `kLongBytes`, and the others with those that even the shortest has.
  uint64_t commonBytes_ = UINT64_MAX;
  std::bitset<size_t{1} << kSlotBits> slots_;
};

}  // namespace hipify
