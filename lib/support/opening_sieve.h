#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// The two searches that read every byte of every source. Both use AVX2 where the processor has it.
namespace hipify {

/// Like `text.find`, but quick where the needle's first byte is common.
size_t findText(std::string_view text, std::string_view needle, size_t from = 0);

/// Skips text in which none of many openings of keywords stands.
class OpeningSieve {
 public:
  static constexpr size_t kBytes = 4;

  /// Only the first `kBytes` count.
  void add(std::string_view opening);

  /// An offset from `from` on, before which no opening stands.
  size_t skip(std::string_view text, size_t from) const;

  /// For one position and one half of a byte: by its value, a bit for each group of openings.
  using GroupsByNibble = std::array<uint8_t, 16>;

 private:
  std::array<GroupsByNibble, kBytes> low_{};
  std::array<GroupsByNibble, kBytes> high_{};
};

}  // namespace hipify
