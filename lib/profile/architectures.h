#pragma once

#include <string>
#include <vector>

#include "hipify/options.h"
#include "support/data/node.h"

namespace hipify {

/// The GPUs to port to, each once and as the target's compiler names it: those of the options,
/// else the profile's `arch`, else the environment's. Empty if none of them says.
/// The target's parts/architectures document has the variables and the spellings.
std::vector<std::string> resolveArchitectures(const Options& options, const Node& arch);

}  // namespace hipify
