#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace hipify {

/// Reads the repository that holds a folder, through the `git` program. Paths are absolute. What
/// git refuses throws a Failure.
class Git {
 public:
  explicit Git(const std::string& folder);

  struct Change {
    std::string path;
    bool existedBefore;
    bool existsAfter;
    std::string objectBefore;  ///< Empty unless it was a regular file.
  };
  /// From the last commit to the index.
  std::vector<Change> staged() const { return changes({"--cached"}); }
  /// From the index to the work tree.
  std::vector<Change> unstaged() const { return changes({}); }
  /// From a revision to the work tree.
  std::vector<Change> since(const std::string& revision) const {
    return changes({"--end-of-options", revision, "--"});
  }
  /// Without those that git ignores.
  std::set<std::string> untracked() const;
  std::set<std::string> tracked() const;

  std::string contentOf(const std::string& object) const {
    return run({"cat-file", "blob", object});
  }

 private:
  std::string run(const std::vector<std::string>& arguments) const;
  std::set<std::string> pathsIn(std::string_view listing) const;
  std::vector<Change> changes(const std::vector<std::string>& between) const;

  std::string top_;
  std::vector<std::string> command_;
};

}  // namespace hipify
