#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/search/prefix_filter.h"

namespace hipify {

/// Finds any of many byte strings in one scan. A filter on their first bytes skips most text,
/// and a trie decides the rest.
class KeywordMatcher {
 public:
  /// Empty keywords never match. Of equal keywords, the last one does.
  explicit KeywordMatcher(const std::vector<std::string_view>& keywords);

  /// The first offset from `from` at which a keyword may start, or the size of the text.
  size_t nextCandidate(std::string_view text, size_t from) const {
    return filter_.next(text, from);
  }

  /// Calls `visit(index, length)` for each keyword that starts at `at`, shortest first.
  /// Returns the length of the longest text there with which some keyword begins.
  template <typename Visit>
  size_t forEachAt(std::string_view text, size_t at, const Visit& visit) const {
    size_t length = 0;
    for (uint32_t node = roots_[uint8_t(text[at])]; node != 0;
         node = child(node, text[at + length])) {
      const size_t agreeing = agreement(nodes_[node], text.substr(at + length));
      length += agreeing;
      if (agreeing < nodes_[node].size) break;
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
  /// It stands for a stretch of `labels_` in which no keyword ends or branches off.
  struct TrieNode {
    uint32_t firstChild = 0;
    uint32_t nextSibling = 0;
    uint32_t keyword = kNone;
    uint32_t label = 0;
    uint32_t size = 0;
    char byte = 0;  // The label's first.
  };

  size_t agreement(const TrieNode& node, std::string_view text) const {
    const std::string_view label(labels_.data() + node.label, node.size);
    return std::ranges::mismatch(label, text).in1 - label.begin();
  }
  uint32_t child(uint32_t node, char byte) const {
    uint32_t next = nodes_[node].firstChild;
    while (next != 0 && nodes_[next].byte != byte) next = nodes_[next].nextSibling;
    return next;
  }
  uint32_t addNode(std::string_view label, uint32_t nextSibling);
  void splitNode(uint32_t node, size_t size);
  void insert(std::string_view keyword, uint32_t index);

  size_t keywordCount_;
  PrefixFilter filter_;
  std::array<uint32_t, 256> roots_{};
  std::vector<TrieNode> nodes_;
  std::string labels_;
};

}  // namespace hipify
