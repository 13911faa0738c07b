#pragma once

#include "support/text.h"

namespace hipify {

/// CRLF or CR if every line of the text ends so, else nothing. Passes see LF in its place.
inline std::string_view foreignLineEnd(std::string_view text) {
  size_t at = text.find('\n');
  if (at == npos) return text.find('\r') == npos ? "" : "\r";
  for (; at != npos; at = text.find('\n', at + 1)) {
    if (at == 0 || text[at - 1] != '\r') return "";
  }
  return "\r\n";
}

/// A file's bytes as passes see them: with no byte order mark, and with LF for its line ends.
inline std::string plainText(std::string_view bytes) {
  return replaceAll(withoutByteOrderMark(bytes), foreignLineEnd(bytes), "\n");
}

}  // namespace hipify
