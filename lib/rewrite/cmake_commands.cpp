#include "rewrite/cmake_commands.h"

#include <algorithm>

namespace hipify {
namespace {

// Past the `]=]` that answers a `[=[` at `at`; `at` itself if there is no such opener.
size_t skipBracket(std::string_view text, size_t at) {
  const size_t second = text.find_first_not_of('=', at + 1);
  if (at >= text.size() || text[at] != '[' || second == npos || text[second] != '[') return at;
  const std::string closer = cat(']', std::string(second - at - 1, '='), ']');
  const size_t found = text.find(closer, second);
  return found == npos ? text.size() : found + closer.size();
}

size_t skipQuoted(std::string_view text, size_t at) {
  for (++at; at < text.size() && text[at] != '"'; ++at) at += text[at] == '\\';
  return at + 1;
}

size_t skipComment(std::string_view text, size_t at) {
  const size_t end = skipBracket(text, at + 1);
  return end != at + 1 ? end : std::min(text.find('\n', at), text.size());
}

}  // namespace

CMakeCommands::CMakeCommands(std::string_view text) : code(text) {
  size_t depth = 0, start = 0;
  for (size_t at = 0, next = 0; at < text.size(); at = next) {
    next = at + 1;
    const char c = text[at];
    if (c == '#') {
      next = skipComment(text, at);
      std::replace_if(&code[at], &code[next], [](char each) { return each != '\n'; }, ' ');
    } else if (c == '"') {
      next = skipQuoted(text, at);
    } else if (c == '\\') {
      ++next;
    } else if (c == '[' && depth > 0 && contains(" \t\r\n(", text.substr(at - 1, 1))) {
      next = std::max(next, skipBracket(text, at));
    } else if (c == '(') {
      ++depth;
    } else if (c == ')' && depth > 0) {
      if (--depth == 0) commands.push_back({start, next});
    } else if (depth == 0 && isWordByte(c)) {
      while (next < text.size() && isWordByte(text[next])) ++next;
      start = at;
      code.replace(at, next - at, lowerCase(text.substr(at, next - at)));
    }
  }
  if (depth > 0) unclosed = start;
}

}  // namespace hipify
