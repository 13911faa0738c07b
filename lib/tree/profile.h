#pragma once

#include <cstdint>
#include <deque>
#include <memory>

#include "findings/registry.h"
#include "hipify/options.h"
#include "mapping/dictionary.h"
#include "profile/load.h"
#include "profile/path_condition.h"
#include "rewrite/source_group.h"
#include "support/parallel.h"

namespace hipify {

/// With the readers of lib/adapters.
LoadedSettings loadSettings(const Options& options);

/// Everything that a run needs to know, checked and ready for use.
struct Profile : LoadedSettings {
  explicit Profile(const Options& options);
  Profile(const Profile&) = delete;
  Profile& operator=(const Profile&) = delete;

  std::unique_ptr<Dictionary> dictionary;
  Lazy<Platform> platform{[this] { return Platform(settings, *dictionary); }};
  FindingLevels levels;
  std::deque<SourceGroup> groups;
  PathCondition wanted;  ///< The user's `include` and `ignore`.
  PathCondition ignored;
  /// Changes with anything but a source that can change an output.
  uint64_t fingerprint = 0;
  Threads threads;

  /// The group whose passes a lone buffer or an included file gets.
  const SourceGroup& mainGroup() const { return groups.back(); }
};

}  // namespace hipify
