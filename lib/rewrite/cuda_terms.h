#pragma once

#include <string>
#include <string_view>

#include "mapping/dictionary.h"

namespace hipify {

/// A message of the target's compiler, with the names that the user wrote in `original` in place
/// of their translations, and without the spellings of the target's own types.
std::string inCudaTerms(std::string message, const std::string& original, size_t offset,
                        const Dictionary& dictionary);

}  // namespace hipify
