#include "support/keyword_matcher.h"

#include <llvm/Support/Endian.h>

namespace hipify {
namespace {

constexpr size_t kPrefixBytes = 4;

}  // namespace

KeywordMatcher::KeywordMatcher(const std::vector<std::string_view>& keywords)
    : keywordCount_(keywords.size()), filter_(size_t{1} << kFilterBits), nodes_(1) {
  size_t bytes = 0;
  for (const std::string_view keyword : keywords) {
    bytes += keyword.size();
    if (!keyword.empty() && keyword.size() < kPrefixBytes) {
      prefixMask_ &= (1U << (8 * keyword.size())) - 1;
    }
  }
  nodes_.reserve(bytes + 1);
  for (uint32_t index = 0; index < keywords.size(); ++index) {
    if (!keywords[index].empty()) insert(keywords[index], index);
  }
}

size_t KeywordMatcher::filterSlot(const char* fourBytes) const {
  const uint32_t prefix = llvm::support::endian::read32le(fourBytes) & prefixMask_;
  return (prefix * 0x9E3779B1U) >> (32 - kFilterBits);
}

void KeywordMatcher::insert(std::string_view keyword, uint32_t index) {
  std::array<char, kPrefixBytes> prefix{};
  keyword.copy(prefix.data(), prefix.size());
  filter_[filterSlot(prefix.data())] = 1;

  uint32_t& root = roots_[uint8_t(keyword[0])];
  if (root == 0) {
    root = nodes_.size();
    nodes_.emplace_back();
  }
  uint32_t node = root;
  for (const char byte : keyword.substr(1)) {
    uint32_t next = child(node, byte);
    if (next == 0) {
      next = nodes_.size();
      nodes_.push_back({.nextSibling = nodes_[node].firstChild, .byte = byte});
      nodes_[node].firstChild = next;
    }
    node = next;
  }
  nodes_[node].keyword = index;
}

size_t KeywordMatcher::nextCandidate(std::string_view text, size_t from) const {
  constexpr size_t kStride = 8;
  for (; from + kStride + kPrefixBytes <= text.size(); from += kStride) {
    uint8_t any = 0;
    for (size_t i = 0; i < kStride; ++i) any |= filter_[filterSlot(text.data() + from + i)];
    if (any != 0) break;
  }
  while (from + kPrefixBytes <= text.size() && filter_[filterSlot(text.data() + from)] == 0) ++from;
  return from < text.size() ? from : text.size();
}

std::vector<bool> KeywordMatcher::presentIn(std::string_view text) const {
  std::vector<bool> present(keywordCount_);
  for (size_t at = 0; (at = nextCandidate(text, at)) < text.size(); ++at) {
    forEachAt(text, at, [&](uint32_t index, size_t) { present[index] = true; });
  }
  return present;
}

}  // namespace hipify
