// The files of a tree that no group takes, which --build-files carries over as they are.
#pragma once

#include <optional>
#include <string>

#include "hipify/finding.h"

namespace hipify {

/// Whether a folder belongs to the project, and not to a build of it.
bool isProjectFolder(const std::string& folder);

/// Whether a ported tree has any use for a file of this name.
bool isProjectFile(const std::string& path);

/// Why the file cannot be carried over, if it cannot.
std::optional<Finding> obstacleToCarrying(const std::string& path);

}  // namespace hipify
