#pragma once

#include <optional>
#include <vector>

#include "source/tokens.h"

namespace hipify {

/// Splits at the commas that are outside brackets and template argument lists.
std::vector<TokenRange> splitArguments(const Tokens& tokens, TokenRange range);

/// The arguments within the parentheses that open at `open`; nothing if none open or close.
std::optional<std::vector<TokenRange>> callArguments(const Tokens& tokens, size_t open);

/// Whether the token is the name in a call of a free function, and not in a declaration.
bool isCall(const Tokens& tokens, size_t name);

/// The `<` that matches the `>` just before `last`, or `last` if none does from `floor` on.
size_t skipTemplateArgumentsBack(const Tokens& tokens, size_t last, size_t floor);

/// How many template arguments follow the name; 0 if it has no list of them.
size_t countTemplateArguments(const Tokens& tokens, size_t name);

/// The token after the name and its template arguments, if it has any.
size_t endOfTemplateName(const Tokens& tokens, size_t name);

/// How many `>` a token consists of; 0 for any other token.
size_t closingAngles(const Token& token);

}  // namespace hipify
