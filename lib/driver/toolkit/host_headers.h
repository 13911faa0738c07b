#pragma once

#include <map>
#include <string>

#include "support/data/node.h"
#include "tree/profile.h"

namespace hipify::driver {

/// CUDA's headers for sources that the host's compiler reads untranslated, by their paths below
/// `include`. Each includes the target's header, and gives CUDA's names as macros. One whose
/// counterpart `targetHeaders` lacks is left out, so that a build's test for it fails.
std::map<std::string, std::string> hostHeaders(const Profile& profile, const Node& facts,
                                               const std::string& targetHeaders);

}  // namespace hipify::driver
