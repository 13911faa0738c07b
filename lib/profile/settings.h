#pragma once

#include <string>

#include "hipify/options.h"
#include "profile/inputs.h"
#include "support/data/node.h"

namespace hipify {

struct LoadedSettings {
  Inputs inputs;
  /// One flat map, fully expanded. mappings/projects/parts/base.yaml lists the engine's keys.
  Node values;
};

/// Layers the built-in profile, the user's profile files, the options and what the profile's
/// reader finds in the checkout.
LoadedSettings loadSettings(const Options& options);

}  // namespace hipify
