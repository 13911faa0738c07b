#pragma once

#include <string>
#include <vector>

#include "source/source.h"

namespace hipify {

/// The token after the statement that begins at `first`, with any `else`. At most `limit`.
size_t endOfStatement(const Tokens& tokens, size_t first, size_t limit);

/// What a definition's head calls the function. A macro in the head may pass for a further name.
std::vector<std::string> functionNamesIn(const Source& source, TokenRange head);

}  // namespace hipify
