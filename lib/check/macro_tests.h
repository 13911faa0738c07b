#pragma once

#include "check/context.h"

namespace hipify {

inline bool isComparison(const Token& token) {
  return token.isOneOf("<", "<=", ">", ">=", "==", "!=");
}

/// The mentions of a group's macros, one for each directive or line, apart from those in an `#if`
/// chain that names the target: its author has thought of the target already.
std::vector<size_t> unportedTests(const CheckContext& context, std::string_view group);

}  // namespace hipify
