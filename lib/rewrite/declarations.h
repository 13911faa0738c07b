#pragma once

#include "rewrite/tokens.h"

namespace hipify {

/// Whether the identifier is being declared, as far as the token before it shows.
bool isDeclared(const Tokens& tokens, size_t index);

/// Whether it follows `.`, `->` or `Scope::`, and so is not a global name.
bool isMemberName(const Tokens& tokens, size_t index);

}  // namespace hipify
