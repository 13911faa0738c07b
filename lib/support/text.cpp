#include "support/text.h"

#include <algorithm>
#include <cstring>

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/xxhash.h>

namespace hipify {

size_t findText(std::string_view text, std::string_view needle, size_t from) {
  if (needle.size() < 2) return text.find(needle, from);
  // Skips the blocks in which the needle's first and last bytes never stand at their distance.
  // The inner loop is vectorised, which makes this several times faster than memmem on code.
  constexpr size_t kBlock = 64;
  const size_t last = needle.size() - 1;
  const char head = needle.front();
  const char tail = needle.back();
  for (; from + last + kBlock <= text.size(); from += kBlock) {
    const char* block = text.data() + from;
    unsigned char possible = 0;
    for (size_t i = 0; i < kBlock; ++i) possible |= (block[i] == head) & (block[i + last] == tail);
    if (possible == 0) continue;
    const size_t found = std::string_view(block, kBlock + last).find(needle);
    if (found != kNowhere) return from + found;
  }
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
