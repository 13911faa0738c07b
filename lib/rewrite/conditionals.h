#pragma once

#include <vector>

#include "rewrite/tokens.h"

namespace hipify {

/// One `#if`, `#elif` or `#else`, with the text that it governs.
struct Branch {
  Directive directive;
  ByteRange body;

  TokenRange condition() const { return {directive.first + 2, directive.last}; }
};

/// From `#if` to `#endif`, or to the end of the text if there is none.
struct Chain {
  std::vector<Branch> branches;
  ByteRange text;
  size_t depth = 0;  ///< How many chains enclose it.
};

/// In the order in which they begin.
std::vector<Chain> findChains(const Tokens& tokens);

}  // namespace hipify
