#pragma once

#include <string>
#include <string_view>

#include "buildfiles/changes.h"
#include "buildfiles/cmake/conversion.h"

namespace hipify::buildfiles {

/// `file` is `context.text`, parsed.
void convertCMakeFile(const CMakeFile& file, const CMakeConversion::Context& context);

}  // namespace hipify::buildfiles
