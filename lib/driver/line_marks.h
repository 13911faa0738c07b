#pragma once

#include <string>

#include "hipify/translate.h"

namespace hipify::driver {

/// The translated text, with the `#line` directives that give each line its original's number.
std::string withLineMarks(const Translation& translation);

}  // namespace hipify::driver
