#include "support/search/prefix_filter.h"

#include <algorithm>
#include <bit>

#include <llvm/ADT/DenseSet.h>
#include <llvm/Support/Endian.h>
#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace hipify {
namespace {

constexpr size_t kBytes = PrefixFilter::kBytes;

/// Prefixes that the coarse test takes for one: at each position, sets of the halves of bytes.
struct Group {
  std::array<uint16_t, kBytes> lows{};
  std::array<uint16_t, kBytes> highs{};

  Group with(std::string_view prefix) const {
    Group larger = *this;
    for (size_t at = 0; at < kBytes; ++at) {
      larger.lows[at] |= at < prefix.size() ? 1U << (uint8_t(prefix[at]) & 0x0FU) : UINT16_MAX;
      larger.highs[at] |= at < prefix.size() ? 1U << (uint8_t(prefix[at]) >> 4U) : UINT16_MAX;
    }
    return larger;
  }

  /// Roughly how much source text passes. Lower-case letters are the common bytes.
  uint64_t leak() const {
    constexpr uint16_t kLowerCase = 0b1100'0000;
    uint64_t leak = 1;
    for (size_t at = 0; at < kBytes; ++at) {
      leak *= std::popcount(lows[at]) *
              (std::popcount(highs[at]) + (5 * std::popcount(uint16_t(highs[at] & kLowerCase))));
    }
    return leak;
  }
};

#ifdef __x86_64__

constexpr size_t kBlock = sizeof(__m256i);

[[gnu::target("avx2")]] __m256i lookUp(const uint8_t* table, __m256i nibbles) {
  const __m128i half = _mm_loadu_si128(reinterpret_cast<const __m128i*>(table));
  return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(half), nibbles & _mm256_set1_epi8(0x0F));
}

#endif

}  // namespace

PrefixFilter::PrefixFilter(const std::vector<std::string_view>& keywords) {
  for (const std::string_view keyword : keywords) {
    if (!keyword.empty() && keyword.size() < kLongBytes)
      commonBytes_ &= (uint64_t{1} << (8 * keyword.size())) - 1;
  }
  std::array<Group, 8> groups;
  llvm::DenseSet<uint64_t> seen;
  for (const std::string_view keyword : keywords) {
    std::array<char, kLongBytes> prefix{};
    const uint64_t size = keyword.copy(prefix.data(), kLongBytes);
    if (size == 0) continue;
    const uint64_t bytes = llvm::support::endian::read64le(prefix.data());
    slots_.set(slotOf(size == kLongBytes ? bytes : bytes & commonBytes_));
    if (!seen.insert(std::min(size, kBytes) << 32 | uint32_t(bytes)).second) continue;
    Group& best = *std::ranges::min_element(
        groups, {}, [&](const Group& group) { return group.with(keyword).leak() - group.leak(); });
    best = best.with(keyword);
  }
  for (size_t group = 0; group < groups.size(); ++group) {
    for (size_t at = 0; at < kBytes; ++at) {
      for (size_t nibble = 0; nibble < low_[at].size(); ++nibble) {
        low_[at][nibble] |= ((groups[group].lows[at] >> nibble) & 1U) << group;
        high_[at][nibble] |= ((groups[group].highs[at] >> nibble) & 1U) << group;
      }
    }
  }
}

size_t PrefixFilter::slotOf(uint64_t bytes) {
  return (bytes * 0x9E3779B97F4A7C15) >> (64 - kSlotBits);
}

inline bool PrefixFilter::mayBeginAt(const char* place) const {
  const uint64_t bytes = llvm::support::endian::read64le(place);
  return slots_[slotOf(bytes)] || slots_[slotOf(bytes & commonBytes_)];
}

#ifdef __x86_64__
/// Moves `from` to a place that passes both tests, or to where too little text is left.
[[gnu::target("avx2")]] bool PrefixFilter::findInBlocks(std::string_view text, size_t& from) const {
  size_t block = from;
  for (; block + kBlock + kLongBytes <= text.size(); block += kBlock) {
    __m256i groups = _mm256_set1_epi8(-1);
    for (size_t at = 0; at < kBytes; ++at) {
      const __m256i bytes = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&text[block + at]));
      groups &=
          lookUp(low_[at].data(), bytes) & lookUp(high_[at].data(), _mm256_srli_epi16(bytes, 4));
    }
    uint32_t places = ~_mm256_movemask_epi8(_mm256_cmpeq_epi8(groups, __m256i{}));
    for (; places != 0; places &= places - 1) {
      const size_t place = block + std::countr_zero(places);
      if (!mayBeginAt(text.data() + place)) continue;
      from = place;
      return true;
    }
  }
  from = block;
  return false;
}
#endif

size_t PrefixFilter::next(std::string_view text, size_t from) const {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && findInBlocks(text, from)) return from;
#endif
  while (from + kLongBytes <= text.size() && !mayBeginAt(text.data() + from)) ++from;
  return std::min(from, text.size());
}

}  // namespace hipify
