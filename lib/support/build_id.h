#pragma once

#include <string_view>

namespace hipify {

/// A digest of the library's sources and data. Outputs of another build are not up to date.
std::string_view buildId();

}  // namespace hipify
