#pragma once

#include "support/text.h"

namespace hipify {

/// Passes see such a text with LF alone.
inline bool everyLineEndsInCrLf(std::string_view text) {
  size_t at = text.find('\n');
  if (at == npos) return false;
  for (; at != npos; at = text.find('\n', at + 1)) {
    if (at == 0 || text[at - 1] != '\r') return false;
  }
  return true;
}

}  // namespace hipify
