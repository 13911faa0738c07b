#pragma once

#include "rewrite/tokens.h"

namespace hipify {

/// 1 if the file starts with an include guard, else 0.
size_t guardDepth(const Tokens& tokens);

/// Where an added include goes: below the licence, the guard and the leading macros that may
/// configure headers, and ahead of the token `firstUse`.
size_t headerOffset(const Tokens& tokens, std::string_view text, size_t firstUse);

}  // namespace hipify
