#pragma once

#include <string>

#include "rewrite/draft.h"

namespace hipify {

/// Where added lines go: below the licence, the include guard and the leading macros that may
/// configure headers, and ahead of the token `firstUse`.
size_t headerOffset(Draft& draft, size_t firstUse);

/// Inserts whole lines, after a line end if none comes before the offset. Returns their size.
size_t insertLines(Draft& draft, size_t offset, std::string lines, std::string_view rule);

}  // namespace hipify
