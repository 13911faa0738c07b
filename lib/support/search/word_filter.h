#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace hipify {

/// Turns most words away by their first bytes, before any is hashed or compared.
class WordFilter {
 public:
  using Key = uint16_t;
  static constexpr size_t kKeys = size_t{1} << 14;

  /// Of the first three bytes. A word of one byte is its own key, which no longer word has.
  static constexpr Key keyOf(std::string_view word) {
    if (word.empty()) return 0;
    // Without a branch on the length, which cannot be predicted.
    const auto byteAt = [&](size_t at) {
      return unsigned(at < word.size()) * uint8_t(word[std::min(at, word.size() - 1)]);
    };
    const unsigned hash = byteAt(0) + (byteAt(1) * 293) + (byteAt(2) * 5'987);
    return Key((hash % kKeys) | (unsigned(word.size() > 1) << 8));
  }

  WordFilter() = default;
  WordFilter(std::initializer_list<std::string_view> words) {
    for (const std::string_view word : words) add(word);
  }

  void add(std::string_view word) { keys_[keyOf(word)] = true; }
  void add(const WordFilter& other) {
    for (size_t key = 0; key < kKeys; ++key) keys_[key] |= other.keys_[key];
  }
  bool mayHave(std::string_view word) const { return has(keyOf(word)); }
  bool has(Key key) const { return keys_[key]; }

 private:
  std::array<bool, kKeys> keys_{};
};

}  // namespace hipify
