#pragma once

#include <string_view>

#include "rewrite/draft.h"

namespace hipify {

/// Reports the launches within device code, with chevrons or by `macro`, which may be empty.
void reportDeviceLaunches(Draft& draft, std::string_view macro);

}  // namespace hipify
