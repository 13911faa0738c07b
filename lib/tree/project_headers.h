// Where a run looks for the project's own headers.

#pragma once

#include <optional>

#include "rewrite/project.h"
#include "tree/profile.h"

namespace hipify {

/// Gives the project all that passes know of the target and of other files. `walked` is what the
/// plan's walk has seen, if that was the whole root. Otherwise the root is walked when an include
/// needs it, so that a file means the same alone as in its tree.
void connectProject(Project& project, const Profile& profile, std::optional<PathList> walked);

}  // namespace hipify
