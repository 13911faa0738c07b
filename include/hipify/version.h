#pragma once

#include <string_view>

namespace hipify {

/// The library's release, such as `0.1.0`.
std::string_view version();

}  // namespace hipify
