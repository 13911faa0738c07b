#pragma once

#include <string>

#include "support/data/node.h"

namespace hipify {

/// The release of the target's toolkit, from the version header that `probe` describes.
/// Empty if none is installed.
std::string installedRelease(const Node& probe);

}  // namespace hipify
