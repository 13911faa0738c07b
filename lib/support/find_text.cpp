// This reads every byte of every source several times, so it uses AVX2 where the processor has it.

#include <bit>

#ifdef __x86_64__
#include <immintrin.h>
#endif

#include "support/text.h"

namespace hipify {

#ifdef __x86_64__
namespace {

constexpr size_t kBlock = sizeof(__m256i);

/// A byte for each of 32 places, which is set if three of the needle's bytes agree there.
[[gnu::target("avx2")]] __m256i agreeing(const char* block, std::string_view needle) {
  __m256i all = _mm256_set1_epi8(-1);
  for (const size_t at : {size_t{0}, needle.size() / 2, needle.size() - 1}) {
    const __m256i bytes = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(block + at));
    all &= _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(needle[at]));
  }
  return all;
}

/// Stops at the needle, or where too little text is left.
[[gnu::target("avx2")]] size_t skipToText(std::string_view text, std::string_view needle,
                                          size_t from) {
  for (; from + needle.size() + 2 * kBlock <= text.size(); from += 2 * kBlock) {
    const char* block = text.data() + from;
    const __m256i first = agreeing(block, needle), second = agreeing(block + kBlock, needle);
    if (_mm256_movemask_epi8(first | second) == 0) [[likely]]
      continue;
    uint64_t places = uint32_t(_mm256_movemask_epi8(first)) | uint64_t(_mm256_movemask_epi8(second))
                                                                  << kBlock;
    for (; places != 0; places &= places - 1) {
      const size_t offset = std::countr_zero(places);
      if (std::string_view(block + offset, needle.size()) == needle) return from + offset;
    }
  }
  return from;
}

}  // namespace
#endif

size_t findText(std::string_view text, std::string_view needle, size_t from) {
#ifdef __x86_64__
  if (needle.size() > 1 && from < text.size() && __builtin_cpu_supports("avx2"))
    from = skipToText(text, needle, from);
#endif
  return text.find(needle, from);
}

}  // namespace hipify
