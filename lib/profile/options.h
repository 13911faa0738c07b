// From the members of `Options` to settings by key.
#pragma once

#include "hipify/options.h"
#include "support/data/node.h"

namespace hipify {

/// Only what the user set: the rest keeps the profile's value.
Node settingsOf(const Options& options);

/// Lays what `settingsOf` gave over a profile's `values`.
void applyOptions(Node& values, const Node& given);

}  // namespace hipify
