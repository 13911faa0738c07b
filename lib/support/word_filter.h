#pragma once

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <string_view>

namespace hipify {

/// Turns most words away by their first bytes, before any is hashed or compared.
class WordFilter {
 public:
  using Key = uint16_t;

  /// Of the first three bytes. A word of one byte is its own key.
  static constexpr Key keyOf(std::string_view word) {
    if (word.empty()) return 0;
    // Without a branch on the length, which cannot be predicted.
    const auto byteAt = [&](size_t at) {
      return unsigned(at < word.size()) * uint8_t(word[std::min(at, word.size() - 1)]);
    };
    return Key(byteAt(0) + (byteAt(1) * 293) + (byteAt(2) * 20'313));
  }

  WordFilter() = default;
  WordFilter(std::initializer_list<std::string_view> words) {
    for (const std::string_view word : words) add(word);
  }

  void add(std::string_view word) { keys_.set(keyOf(word)); }
  void add(const WordFilter& other) { keys_ |= other.keys_; }
  bool mayHave(std::string_view word) const { return has(keyOf(word)); }
  bool has(Key key) const { return keys_[key]; }

 private:
  std::bitset<size_t{1} << 16> keys_;
};

}  // namespace hipify
