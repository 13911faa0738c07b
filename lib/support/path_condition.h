#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "support/node.h"

namespace llvm {
class GlobPattern;
}

namespace hipify {

/// A test on a relative path, in the format of docs/profiles.md. Nothing means "always".
class PathCondition {
 public:
  PathCondition() = default;
  explicit PathCondition(const Node& node);

  bool matches(std::string_view path) const;
  /// False only if no path below the folder can match, so that a walk need not enter it.
  bool mayMatchBelow(std::string_view folder) const;

 private:
  enum class Test { All, Any, Not, Glob, Is, StartsWith, EndsWith, Contains };
  enum class Subject { Path, Name, Folder, Extension };
  enum class Share { None, Some, All };

  PathCondition(Test test, const Node& pattern, Subject subject, bool ignoreCase);
  bool matchesText(std::string_view text) const;
  Share shareBelow(std::string_view folderWithSlash) const;

  Test test_ = Test::All;
  Subject subject_ = Subject::Path;
  bool ignoreCase_ = false;
  std::vector<PathCondition> parts_;
  std::shared_ptr<const std::string> pattern_;  // `glob_` points into it.
  std::shared_ptr<const llvm::GlobPattern> glob_;
};

/// Globs as people type them: a folder's name covers its content, a glob with no slash
/// matches at any depth, and `**/` may stand for no folder at all.
Node conditionOfUserGlobs(const Node& globs);

}  // namespace hipify
