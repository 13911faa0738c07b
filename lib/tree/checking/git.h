#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace hipify {

/// Reads the repository that holds a folder, through the `git` program. It sees only the files
/// below that folder, and their paths are absolute. What git refuses throws a Failure.
class Git {
 public:
  explicit Git(std::string folder) : folder_(std::move(folder)) {}

  /// Regular files, with the names of their objects in the index.
  using Objects = std::map<std::string, std::string>;
  /// Those added or changed for the next commit.
  Objects staged() const { return differences(true); }
  /// Those whose copy in the work tree differs from the index.
  Objects unstaged() const { return differences(false); }
  /// The content of each.
  std::map<std::string, std::string> read(const Objects& objects) const;

  /// The files of the work tree that differ from the revision, or that git does not know yet.
  std::set<std::string> changedSince(const std::string& revision) const;
  /// Nothing if there is no repository.
  std::optional<std::set<std::string>> tracked() const;

 private:
  std::string run(const std::vector<std::string>& arguments, std::string_view input = {}) const;
  std::set<std::string> pathsIn(std::string_view listing) const;
  Objects differences(bool staged) const;

  std::string folder_;
};

}  // namespace hipify
