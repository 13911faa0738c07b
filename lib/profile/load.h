#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "hipify/options.h"
#include "profile/inputs.h"
#include "profile/permissions.h"
#include "profile/reader.h"
#include "profile/settings.h"

namespace hipify {

/// A project's own profile, in its root.
inline constexpr std::string_view kConfigName = "hipify-cpp.yaml";

struct LoadedSettings {
  Inputs inputs;
  Settings settings;
  /// Whoever acts on these settings opens an AccessScope with its `files`.
  Permissions permissions;
  std::vector<std::string> files;          ///< The profile files that were read.
  Node fromOptions;                        ///< The settings that the options gave.
  std::set<std::string> referenced;        ///< Those that the profile or its reader makes use of.
  std::shared_ptr<MemoFile> packedTables;  ///< The reader's. It has no file yet.
};

/// Layers the built-in profile, the user's profile files, the options and what `reader` finds in
/// the checkout.
LoadedSettings loadSettings(const Options& options, SettingsReader reader);

}  // namespace hipify
