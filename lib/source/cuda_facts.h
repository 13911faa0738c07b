// What a file, and the code that is ported from it, sees of CUDA.
#pragma once

#include <string>
#include <string_view>

#include "source/source.h"

namespace hipify {

inline constexpr size_t kCudaLanes = 32;

/// The value that ported device code sees for a macro such as `CUDA_VERSION`. Empty if the platform
/// states none.
std::string statedValueOf(const Platform& platform, std::string_view macro);

/// Whether the file itself includes a header that the tables know.
bool includesToolkit(const Source& source);

}  // namespace hipify
