#pragma once

#include <set>
#include <span>
#include <string>

#include "source/source.h"

namespace hipify {

/// The bytes of a string literal, plain or raw.
std::string stringValue(std::string_view literal);

/// The strings that some tokens may expand to. Each definition of a macro counts, in the file and
/// in the project's headers. Within a `#define`, so does each use of that macro in the file.
std::set<std::string> possibleStrings(const Source& source, std::span<const Token> tokens);

}  // namespace hipify
