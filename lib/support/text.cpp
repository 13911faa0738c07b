#include "support/text.h"

#include <algorithm>

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/xxhash.h>

namespace hipify {

bool containsAny(std::string_view text, const std::vector<std::string>& needles) {
  return std::ranges::any_of(needles,
                             [&](const std::string& needle) { return contains(text, needle); });
}

std::string replaceAll(std::string_view text, std::string_view from, std::string_view to) {
  if (from.empty()) return std::string(text);
  std::string result;
  size_t done = 0;
  for (size_t at = 0; (at = text.find(from, done)) != npos; done = at + from.size()) {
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

std::string latin1ToUtf8(std::string_view bytes) {
  const auto unsignedBytes = llvm::arrayRefFromStringRef(bytes);
  std::string text;
  llvm::convertUTF16ToUTF8String(
      std::vector<llvm::UTF16>(unsignedBytes.begin(), unsignedBytes.end()), text);
  return text;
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
  for (size_t at = 0; (at = text.find('\n', at)) != npos;) starts_.push_back(++at);
  if (starts_.size() == 1 || starts_.back() != text.size()) starts_.push_back(text.size());
}

unsigned LineIndex::lineOf(size_t offset) const {
  return std::upper_bound(starts_.begin(), starts_.end() - 1, offset) - starts_.begin();
}

std::string LineIndex::excerpt(unsigned number) const {
  constexpr size_t kLongestExcerpt = 1000;
  const std::string_view start = line(number).substr(0, kLongestExcerpt);
  return std::string(start.substr(0, start.find_first_of("\r\n")));
}

}  // namespace hipify
