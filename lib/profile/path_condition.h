#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "support/data/node.h"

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
  enum class Logic { All, Any, Not };
  enum class Test { Glob, Is, StartsWith, EndsWith, Contains };
  enum class Subject { Path, Name, Folder, Extension };
  enum class Share { None, Some, All };
  struct Pattern {
    Test test;
    std::string text;  ///< Of a glob: what stands before its first wildcard.
    std::shared_ptr<const std::string> globText;
    std::shared_ptr<const llvm::GlobPattern> glob;  ///< Points into `globText`.

    bool matches(std::string_view subject) const;
    Share shareBelow(std::string_view folderWithSlash) const;
  };

  void addPart(PathCondition part);
  bool testsTheSame(const PathCondition& other) const;
  void addPattern(Test test, const Node& node);
  Share shareBelow(std::string_view folderWithSlash) const;

  // Either parts, or patterns of which any may match.
  Logic logic_ = Logic::All;
  std::vector<PathCondition> parts_;
  std::vector<Pattern> patterns_;
  Subject subject_ = Subject::Path;
  bool ignoreCase_ = false;
};

/// Globs as people type them: a folder's name covers its content, a glob with no slash
/// matches at any depth, and `**/` may stand for no folder at all.
Node conditionOfUserGlobs(const Node& globs);

}  // namespace hipify
