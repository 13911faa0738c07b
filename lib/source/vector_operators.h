#pragma once

#include <string_view>

#include "source/source.h"

namespace hipify {

/// The vector type of all the operands, if the `operator` at the token ties with the target's
/// own. Nothing if an attribute settles the tie.
std::string_view tiedVectorOf(const Source& source, size_t keyword);

}  // namespace hipify
