#pragma once

#include <string_view>

#include "hipify/finding.h"
#include "mapping/dictionary.h"

namespace hipify {

/// The `unsupported-name` or `unsupported-header` finding for a row that gives no counterpart.
Finding unsupported(std::string_view subject, const Row& row, const Dictionary& dictionary);

}  // namespace hipify
