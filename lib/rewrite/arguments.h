#pragma once

#include <optional>
#include <vector>

#include "rewrite/tokens.h"

namespace hipify {

/// Splits at the commas that are outside brackets and template argument lists.
std::vector<TokenRange> splitArguments(const Tokens& tokens, TokenRange range);

/// The arguments within the parentheses that open at `open`; nothing if none open or close.
std::optional<std::vector<TokenRange>> callArguments(const Tokens& tokens, size_t open);

/// How many `>` a token consists of; 0 for any other token.
size_t closingAngles(const Token& token);

}  // namespace hipify
