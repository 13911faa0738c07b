#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "support/byte_search.h"

namespace hipify {

/// Finds any of many byte strings in one scan. Two filters on their first bytes skip most text,
/// and a trie decides the rest.
class KeywordMatcher {
 public:
  /// Empty keywords never match. Of equal keywords, the last one does.
  explicit KeywordMatcher(const std::vector<std::string_view>& keywords);

  /// The first offset from `from` at which a keyword may start, or the size of the text.
  size_t nextCandidate(std::string_view text, size_t from) const;

  /// Calls `visit(index, length)` for each keyword that starts at `at`, shortest first.
  /// Returns the length of the longest text there with which some keyword begins.
  template <typename Visit>
  size_t forEachAt(std::string_view text, size_t at, const Visit& visit) const {
    size_t length = 0;
    for (uint32_t node = roots_[uint8_t(text[at])]; node != 0;
         node = child(node, text[at + length])) {
      ++length;
      if (nodes_[node].keyword != kNone) visit(nodes_[node].keyword, length);
      if (at + length == text.size()) break;
    }
    return length;
  }

  bool anyIn(std::string_view text) const;
  /// For each keyword, whether the text holds it.
  std::vector<bool> presentIn(std::string_view text) const;

 private:
  static constexpr uint32_t kNone = UINT32_MAX;
  static constexpr unsigned kFilterBits = 15;
  struct TrieNode {
    uint32_t firstChild = 0;
    uint32_t nextSibling = 0;
    uint32_t keyword = kNone;
    char byte = 0;
  };

  uint32_t child(uint32_t node, char byte) const {
    uint32_t next = nodes_[node].firstChild;
    while (next != 0 && nodes_[next].byte != byte) next = nodes_[next].nextSibling;
    return next;
  }
  size_t filterSlot(const char* fourBytes) const;
  void insert(std::string_view keyword, uint32_t index);

  size_t keywordCount_;
  uint32_t prefixMask_ = UINT32_MAX;
  OpeningSieve sieve_;
  std::vector<uint8_t> filter_;
  std::array<uint32_t, 256> roots_{};
  std::vector<TrieNode> nodes_;
};

}  // namespace hipify
