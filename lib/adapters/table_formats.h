#pragma once

#include <string>

#include "support/data/node.h"

namespace hipify {

/// A JSON object of texts, as a map sorted by key. hipify_torch's `custom_map` is unwrapped.
Node readJsonMap(const std::string& path);

}  // namespace hipify
