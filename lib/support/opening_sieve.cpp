#include "support/byte_search.h"

#include <algorithm>
#include <bit>
#include <utility>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace hipify {
namespace {

using Nibbles = std::array<OpeningSieve::GroupsByNibble, OpeningSieve::kBytes>;

#ifdef __x86_64__

constexpr size_t kStep = sizeof(__m256i);

[[gnu::target("avx2")]] __m256i load(const char* bytes) {
  return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(bytes));
}

/// Tests three of the needle's bytes at 32 places at once, and the rest only where those agree.
[[gnu::target("avx2")]] size_t skipToText(std::string_view text, std::string_view needle,
                                          size_t from) {
  const size_t last = needle.size() - 1;
  const size_t middle = needle.size() / 2;
  const __m256i firsts = _mm256_set1_epi8(needle[0]);
  const __m256i middles = _mm256_set1_epi8(needle[middle]);
  const __m256i lasts = _mm256_set1_epi8(needle[last]);
  for (; from + last + kStep <= text.size(); from += kStep) {
    const char* block = text.data() + from;
    uint32_t places = _mm256_movemask_epi8(_mm256_cmpeq_epi8(load(block), firsts) &
                                           _mm256_cmpeq_epi8(load(block + middle), middles) &
                                           _mm256_cmpeq_epi8(load(block + last), lasts));
    for (; places != 0; places &= places - 1) {
      const size_t offset = std::countr_zero(places);
      if (std::string_view(block + offset, needle.size()) == needle) return from + offset;
    }
  }
  return from;
}

[[gnu::target("avx2")]] __m256i lookUp(const OpeningSieve::GroupsByNibble& table, __m256i nibbles) {
  const __m128i half = _mm_loadu_si128(reinterpret_cast<const __m128i*>(table.data()));
  return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(half), nibbles & _mm256_set1_epi8(0x0F));
}

/// A place passes if one group accepts both halves of each of the four bytes there.
[[gnu::target("avx2")]] size_t skipToGroup(std::string_view text, const Nibbles& low,
                                           const Nibbles& high, size_t from) {
  for (; from + kStep + OpeningSieve::kBytes <= text.size(); from += kStep) {
    __m256i groups = _mm256_set1_epi8(-1);
    for (size_t position = 0; position < OpeningSieve::kBytes; ++position) {
      const __m256i bytes = load(text.data() + from + position);
      groups &= lookUp(low[position], bytes) & lookUp(high[position], _mm256_srli_epi16(bytes, 4));
    }
    const uint32_t refused = _mm256_movemask_epi8(_mm256_cmpeq_epi8(groups, __m256i{}));
    if (refused != UINT32_MAX) return from + std::countr_one(refused);
  }
  return from;
}

#endif

/// Roughly how much source text a group lets through. Lower-case letters are the common bytes.
uint64_t leakOf(const Nibbles& low, const Nibbles& high, unsigned group) {
  uint64_t leak = 1;
  for (size_t position = 0; position < OpeningSieve::kBytes; ++position) {
    uint64_t lows = 0, highs = 0;
    for (size_t nibble = 0; nibble < low[position].size(); ++nibble) {
      lows += (low[position][nibble] >> group) & 1U;
      highs += ((high[position][nibble] >> group) & 1U) * (nibble == 6 || nibble == 7 ? 6 : 1);
    }
    leak *= lows * highs;
  }
  return leak;
}

void addToGroups(std::string_view opening, uint8_t groups, Nibbles& low, Nibbles& high) {
  for (size_t position = 0; position < OpeningSieve::kBytes; ++position) {
    const bool isOpen = position >= opening.size();
    const uint8_t byte = isOpen ? 0 : opening[position];
    for (unsigned nibble = 0; nibble < low[position].size(); ++nibble) {
      if (isOpen || nibble == (byte & 0x0FU)) low[position][nibble] |= groups;
      if (isOpen || nibble == byte >> 4U) high[position][nibble] |= groups;
    }
  }
}

}  // namespace

size_t findText(std::string_view text, std::string_view needle, size_t from) {
#ifdef __x86_64__
  if (needle.size() > 1 && from < text.size() && __builtin_cpu_supports("avx2"))
    from = skipToText(text, needle, from);
#endif
  return text.find(needle, from);
}

void OpeningSieve::add(std::string_view opening) {
  Nibbles low = low_, high = high_;
  addToGroups(opening, UINT8_MAX, low, high);
  std::pair<uint64_t, unsigned> least(UINT64_MAX, 0);
  for (unsigned group = 0; group < 8; ++group)
    least = std::min(least, {leakOf(low, high, group) - leakOf(low_, high_, group), group});
  addToGroups(opening, 1U << least.second, low_, high_);
}

size_t OpeningSieve::skip([[maybe_unused]] std::string_view text, size_t from) const {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return skipToGroup(text, low_, high_, from);
#endif
  return from;
}

}  // namespace hipify
