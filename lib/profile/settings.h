#pragma once

#include <string>

#include "hipify/options.h"
#include "profile/inputs.h"
#include "profile/permissions.h"
#include "support/data/node.h"

namespace hipify {

struct LoadedSettings {
  Inputs inputs;
  /// One flat map, fully expanded. mappings/projects/parts/base.yaml lists the engine's keys.
  Node values;
  /// Whoever acts on these settings opens an AccessScope with its `files`.
  Permissions permissions;
  std::vector<std::string> files;  ///< The profile files that were read.
};

/// Layers the built-in profile, the user's profile files, the options and what the profile's
/// reader finds in the checkout.
LoadedSettings loadSettings(const Options& options);

}  // namespace hipify
