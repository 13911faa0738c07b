#include "support/keyword_matcher.h"

#include <algorithm>

#include <llvm/Support/Endian.h>

namespace hipify {
namespace {

constexpr size_t kPrefixBytes = OpeningSieve::kBytes;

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
  bool hasNewOpening = keyword.size() < kPrefixBytes;
  for (size_t at = 1; at < keyword.size(); ++at) {
    uint32_t next = child(node, keyword[at]);
    if (next == 0) {
      hasNewOpening |= at < kPrefixBytes;
      next = nodes_.size();
      nodes_.push_back({.nextSibling = nodes_[node].firstChild, .byte = keyword[at]});
      nodes_[node].firstChild = next;
    }
    node = next;
  }
  nodes_[node].keyword = index;
  if (hasNewOpening) sieve_.add(keyword);
}

size_t KeywordMatcher::nextCandidate(std::string_view text, size_t from) const {
  // One step of the sieve costs as much as several of the finer filter.
  constexpr size_t kStretch = 4;
  while (from + kPrefixBytes <= text.size()) {
    from = sieve_.skip(text, from);
    const size_t end = std::min(from + kStretch, text.size() - kPrefixBytes + 1);
    for (; from < end; ++from) {
      if (filter_[filterSlot(text.data() + from)] != 0) return from;
    }
  }
  return std::min(from, text.size());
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
