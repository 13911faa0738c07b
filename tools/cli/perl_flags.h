#pragma once

#include <string>
#include <vector>

namespace hipify::cli {

/// Rewrites hipify-perl's single-dash flags as ours.
std::vector<std::string> withoutPerlFlags(std::vector<std::string> arguments);

}  // namespace hipify::cli
