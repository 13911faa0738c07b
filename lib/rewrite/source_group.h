#pragma once

#include <string>
#include <utility>
#include <vector>

#include "profile/path_condition.h"
#include "profile/path_rules.h"
#include "rewrite/pipeline.h"

namespace hipify {

/// One entry of a profile's `sources`: which files, where their outputs go, which passes run.
struct SourceGroup {
  SourceGroup(const Node& node, const Settings& profile, const Dictionary& dictionary);

  std::string root;  ///< Empty: the root of the run.
  bool walks;        ///< Whether `select` is given; if not, only `files` are taken.
  PathCondition select;
  std::vector<std::string> files;
  bool takesNamedFiles;  ///< Files that the user names are taken whatever `select` says.
  bool followsLinks;
  bool followsIncludes;
  /// The files that no group takes are counted or, with `build-files`, carried over.
  bool mindsOthers;
  bool raw;       ///< Passes see a byte order mark and CRLF as they are.
  bool prevails;  ///< A file of a later group that has the same output is left out, unreported.
  std::string skipMarker;  ///< A file whose first line is this is an output, not a source.
  PathRules paths;
  /// Further copies of an output: from, to.
  std::vector<std::pair<std::string, std::string>> copies;
  Pipeline passes;
};

}  // namespace hipify
