#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "hipify/options.h"
#include "mapping/dictionary.h"
#include "profile/inputs.h"
#include "profile/path_rules.h"
#include "profile/permissions.h"
#include "rewrite/pipeline.h"
#include "support/parallel.h"

namespace hipify {

/// One entry of a profile's `sources`: which files, where their outputs go, which passes run.
struct SourceGroup {
  SourceGroup(const Node& node, const Node& profile, const Dictionary& dictionary);

  std::string root;  ///< Empty: the root of the run.
  bool walks;        ///< Whether `select` is given; if not, only `files` are taken.
  PathCondition select;
  std::vector<std::string> files;
  bool takesNamedFiles;  ///< Files that the user names are taken whatever `select` says.
  bool followsLinks;
  bool followsIncludes;
  bool raw;       ///< Passes see a byte order mark and CRLF as they are.
  bool prevails;  ///< A file of a later group that has the same output is left out, unreported.
  std::string skipMarker;  ///< A file whose first line is this is an output, not a source.
  PathRules paths;
  /// Further copies of an output: from, to.
  std::vector<std::pair<std::string, std::string>> copies;
  Pipeline passes;
};

/// Everything that a run needs to know, checked and ready for use.
struct Profile {
  explicit Profile(const Options& options);
  Profile(const Profile&) = delete;
  Profile& operator=(const Profile&) = delete;

  Inputs inputs;
  Node settings;
  /// Whoever acts on the profile opens an AccessScope with its `files`.
  Permissions permissions;
  std::unique_ptr<Dictionary> dictionary;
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
