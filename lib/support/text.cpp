#include "support/text.h"

#include <algorithm>
#include <bit>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/xxhash.h>

namespace hipify {

size_t findText(std::string_view text, std::string_view needle, size_t from) {
#ifdef __SSE2__
  // Tests three of the needle's bytes at 32 places at once, and compares the rest only where all
  // three agree. On source code this is several times faster than memmem.
  constexpr size_t kStep = 2 * sizeof(__m128i);
  if (needle.size() < 2) return text.find(needle, from);
  const size_t last = needle.size() - 1;
  const size_t middle = needle.size() / 2;
  const __m128i firsts = _mm_set1_epi8(needle[0]);
  const __m128i middles = _mm_set1_epi8(needle[middle]);
  const __m128i lasts = _mm_set1_epi8(needle[last]);
  const auto agreeing = [&](const char* at) {
    const auto equal = [](const char* bytes, __m128i wanted) {
      return _mm_cmpeq_epi8(_mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes)), wanted);
    };
    return uint32_t(_mm_movemask_epi8(equal(at, firsts) & equal(at + middle, middles) &
                                      equal(at + last, lasts)));
  };
  for (; from + last + kStep <= text.size(); from += kStep) {
    const char* block = text.data() + from;
    uint32_t places = agreeing(block) | agreeing(block + sizeof(__m128i)) << sizeof(__m128i);
    for (; places != 0; places &= places - 1) {
      const size_t offset = std::countr_zero(places);
      if (std::string_view(block + offset, needle.size()) == needle) return from + offset;
    }
  }
#endif
  return text.find(needle, from);
}

std::string replaceAll(std::string_view text, std::string_view from, std::string_view to) {
  if (from.empty()) return std::string(text);
  std::string result;
  size_t done = 0;
  for (size_t at = 0; (at = text.find(from, done)) != kNowhere; done = at + from.size()) {
    result.append(text, done, at - done).append(to);
  }
  return result.append(text, done);
}

std::string lowerCase(std::string_view text) { return llvm::StringRef(text).lower(); }

std::string_view trimmed(std::string_view text) { return llvm::StringRef(text).trim(); }

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  return llvm::join(parts, separator);
}

std::string_view withoutByteOrderMark(std::string_view text) {
  return text.starts_with(kByteOrderMark) ? text.substr(kByteOrderMark.size()) : text;
}

std::string counted(size_t count, std::string_view noun) {
  return cat(count, ' ', noun, count == 1 ? "" : "s");
}

std::string suggestion(std::string_view word, const std::vector<std::string>& candidates) {
  unsigned limit = std::max<size_t>(2, word.size() / 4) + 1;
  std::string_view nearest;
  for (const std::string& candidate : candidates) {
    const unsigned distance =
        llvm::StringRef(word).edit_distance_insensitive(candidate, true, limit);
    if (distance < limit) {
      limit = distance;
      nearest = candidate;
    }
  }
  return nearest.empty() ? "" : cat("; did you mean '", nearest, "'?");
}

uint64_t hashOf(std::string_view bytes) { return llvm::xxh3_64bits(llvm::StringRef(bytes)); }

std::string hexadecimal(uint64_t number) { return llvm::utohexstr(number, /*LowerCase=*/true); }

LineIndex::LineIndex(std::string_view text) : text_(text), starts_{0} {
  for (size_t at = 0; (at = text.find('\n', at)) != kNowhere;) starts_.push_back(++at);
  if (starts_.size() == 1 || starts_.back() != text.size()) starts_.push_back(text.size());
}

unsigned LineIndex::lineOf(size_t offset) const {
  return std::upper_bound(starts_.begin(), starts_.end() - 1, offset) - starts_.begin();
}

}  // namespace hipify
