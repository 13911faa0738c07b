#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace hipify {

inline constexpr size_t npos = std::string_view::npos;
inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// Joins strings, characters and numbers.
template <typename... Parts>
std::string cat(const Parts&... parts) {
  std::string joined;
  const auto append = [&]<typename Part>(const Part& part) {
    if constexpr (std::is_arithmetic_v<Part> && !std::is_same_v<Part, char>) {
      joined += std::to_string(part);
    } else {
      joined += part;
    }
  };
  (append(parts), ...);
  return joined;
}

constexpr bool isWordByte(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

/// Like `text.find`, but quick where the needle's first byte is common.
size_t findText(std::string_view text, std::string_view needle, size_t from = 0);

inline bool contains(std::string_view text, std::string_view needle) {
  return findText(text, needle) != npos;
}

bool containsAny(std::string_view text, const std::vector<std::string>& needles);

std::string replaceAll(std::string_view text, std::string_view from, std::string_view to);
std::string lowerCase(std::string_view text);
std::string_view trimmed(std::string_view text);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::string_view withoutByteOrderMark(std::string_view text);
std::string latin1ToUtf8(std::string_view bytes);

/// `1 file`, `2 files`
std::string counted(size_t count, std::string_view noun);

/// `; did you mean 'x'?` for the candidate nearest to `word`, or nothing if none is near.
std::string suggestion(std::string_view word, const std::vector<std::string>& candidates);

/// Stable across runs and machines. Not cryptographic.
uint64_t hashOf(std::string_view bytes);
inline uint64_t mixHash(uint64_t hash, uint64_t more) {
  return (hash ^ (hash >> 29)) * 0x9E3779B97F4A7C15 + more;
}
std::string hexadecimal(uint64_t number);

/// Converts between offsets and line numbers, which count from 1.
class LineIndex {
 public:
  explicit LineIndex(std::string_view text);
  unsigned count() const { return starts_.size() - 1; }
  unsigned lineOf(size_t offset) const;
  size_t startOf(unsigned line) const { return starts_[line - 1]; }
  /// With its line end.
  std::string_view line(unsigned number) const {
    return text_.substr(startOf(number), startOf(number + 1) - startOf(number));
  }

  /// For a message: without its line end, and cut short if it is very long.
  std::string excerpt(unsigned number) const;

 private:
  std::string_view text_;
  std::vector<size_t> starts_;
};

}  // namespace hipify
