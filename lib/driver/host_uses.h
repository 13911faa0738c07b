#pragma once

#include <string>

namespace hipify::driver {

/// Has host code mention each device variable right after its definition, on the same line.
///
/// In relocatable code, Clang (19 to 22 at least) renames a static device variable when host code
/// first uses it. Kernels that come earlier keep the old name, and then do not link.
std::string withEarlyHostUses(const std::string& text);

}  // namespace hipify::driver
