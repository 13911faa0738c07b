#pragma once

#include <string_view>

#include "source/tokens.h"
#include "support/data/node.h"

namespace hipify {

/// The vector type of all the operands, if the `operator` at the token is one of `operators` and
/// ties with the target's own. Nothing if an attribute settles the tie.
std::string_view tiedVectorOf(const Tokens& tokens, size_t keyword, const Node& operators);

}  // namespace hipify
