#include "support/search/keyword_matcher.h"

namespace hipify {

KeywordMatcher::KeywordMatcher(const std::vector<std::string_view>& keywords)
    : keywordCount_(keywords.size()), filter_(keywords), nodes_(1) {
  nodes_.reserve((2 * keywords.size()) + 1);
  for (uint32_t index = 0; index < keywords.size(); ++index) {
    if (!keywords[index].empty()) insert(keywords[index], index);
  }
}

uint32_t KeywordMatcher::addNode(std::string_view label, uint32_t nextSibling) {
  nodes_.push_back({.nextSibling = nextSibling,
                    .label = uint32_t(labels_.size()),
                    .size = uint32_t(label.size()),
                    .byte = label[0]});
  labels_ += label;
  return nodes_.size() - 1;
}

/// The node keeps the first `size` bytes, and a new only child gets the rest.
void KeywordMatcher::splitNode(uint32_t node, size_t size) {
  TrieNode rest = nodes_[node];
  rest.nextSibling = 0;
  rest.label += size;
  rest.size -= size;
  rest.byte = labels_[rest.label];
  nodes_[node].firstChild = nodes_.size();
  nodes_[node].keyword = kNone;
  nodes_[node].size = size;
  nodes_.push_back(rest);
}

void KeywordMatcher::insert(std::string_view keyword, uint32_t index) {
  uint32_t& root = roots_[uint8_t(keyword[0])];
  if (root == 0) root = addNode(keyword, 0);
  for (uint32_t node = root;;) {
    const size_t agreeing = agreement(nodes_[node], keyword);
    if (agreeing < nodes_[node].size) splitNode(node, agreeing);
    keyword.remove_prefix(agreeing);
    if (keyword.empty()) {
      nodes_[node].keyword = index;
      return;
    }
    uint32_t next = child(node, keyword[0]);
    if (next == 0) {
      next = addNode(keyword, nodes_[node].firstChild);
      nodes_[node].firstChild = next;
    }
    node = next;
  }
}

bool KeywordMatcher::anyIn(std::string_view text) const {
  bool found = false;
  for (size_t at = 0; !found && (at = nextCandidate(text, at)) < text.size(); ++at)
    forEachAt(text, at, [&](uint32_t, size_t) { found = true; });
  return found;
}

std::vector<bool> KeywordMatcher::presentIn(std::string_view text) const {
  std::vector<bool> present(keywordCount_);
  for (size_t at = 0; (at = nextCandidate(text, at)) < text.size(); ++at) {
    forEachAt(text, at, [&](uint32_t index, size_t) { present[index] = true; });
  }
  return present;
}

}  // namespace hipify
