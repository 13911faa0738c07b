#pragma once

#include <string>

#include "hipify/options.h"
#include "profile/inputs.h"
#include "support/data/node.h"
#include "support/file_access.h"

namespace hipify {

/// What a run may do. It follows from the options and the profiles that they name, and never from
/// a hipify-cpp.yaml that was only found, because that comes with the checkout.
struct Permissions {
  FileAccess files;
  bool changesSources = false;  ///< In place.
  bool appliesPatches = false;
  bool overwritesFiles = false;  ///< A file in the way is set aside, rather than refused.
  bool ownsOutputs = false;      ///< They are build products, and never the only copy.
};

/// `named` holds the settings of the options and their profiles, with no `$name` resolved.
/// `foundIn` is the folder of the hipify-cpp.yaml that was found, if any.
Permissions permissionsFor(const Options& options, const Node& named, const Inputs& inputs,
                           const std::string& foundIn);

}  // namespace hipify
