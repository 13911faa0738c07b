#pragma once

#include <functional>
#include <string>

#include "hipify/translate.h"
#include "tree/profile.h"

namespace hipify {

/// Copies a whole tree into `copy`, for profiles that write beside the sources. A later call
/// brings over only the files that changed in the tree since. A folder that has content and that
/// this did not make is left as it is, as PyTorch's script leaves it.
/// The result holds only findings, and whether the copying was cancelled.
TreeResult updateTreeCopy(const Profile& profile, const std::string& copy,
                          const std::function<bool()>& shouldStop);

/// Whether `updateTreeCopy` made the folder.
bool isTreeCopy(const std::string& folder);

}  // namespace hipify
