#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <unordered_set>
#include <vector>

#include "hipify/options.h"
#include "rewrite/project.h"
#include "tree/profile.h"
#include "tree/records.h"

namespace hipify {

/// Which file becomes which, settled before anything is written.
class Plan {
 public:
  /// Walks `root`: the profile's, or a copy of it. For `listings`, see WalkRules.
  Plan(const Profile& profile, const Options& options, std::string root,
       MemoFile* listings = nullptr);
  /// For lone buffers: no files and no outputs.
  explicit Plan(const Profile& profile);
  Plan(const Plan&) = delete;
  Plan& operator=(const Plan&) = delete;

  /// Where a plan with these arguments writes, found without a walk.
  static std::string outputRootOf(const Profile& profile, const Options& options, std::string root);

  Project& project() { return project_; }
  const Project& project() const { return project_; }

  /// Adds a file that another one includes, unless it is planned already.
  void addIncluded(const std::string& source, uint64_t salt = 0);

  /// The files that no group takes and no source has included so far, relative to the root.
  std::vector<std::string> otherFiles() const;
  /// Whether those are carried over.
  bool carriesOthers() const { return carriesOthers_; }
  void addCarried(const std::string& path);
  /// What the walk found, if files are carried over. Relative to the root.
  const std::set<std::string>& folders() const { return folders_; }
  const std::set<std::string>& linksOutOfRoot() const { return linksOutOfRoot_; }

  /// Takes files out of the plan for good: an include does not bring them back.
  void leaveOut(const std::function<bool(size_t index)>& isLeftOut);
  /// Outputs that lie among the sources are not sources, unless the user names them.
  void leaveOutOutputs(const Records& records);

  /// Whether the run would make this output of that source, if the source were there.
  bool wouldProduce(const std::string& source, const std::string& output) const;
  /// Whether a path in the output folder is among what the run was given to translate.
  bool isInput(const std::string& path) const;

  /// Files and folders that cannot be translated, and why. Their paths are absolute.
  const std::vector<Error>& problems() const { return problems_; }

  /// The same for runs that select the same files, so that one can remove what the last one left.
  uint64_t scope() const { return scope_; }

 private:
  void placeOutputs(const Options& options);
  void addGroup(const SourceGroup& group, MemoFile* listings, uint64_t rulesHash, PathList& seen);
  bool entersToCarry(const std::string& folder);
  void addCopies(const SourceGroup& group);
  bool isNamed(const std::string& path) const;
  std::string outputFor(const SourceGroup& group, const std::string& path) const;
  std::optional<std::string> pathOfIncluded(const std::string& source) const;
  void add(SourceFile file);

  const Profile& profile_;
  Project project_;
  bool inPlace_ = false;
  bool writesBeside_ = false;
  bool carriesOthers_ = false;
  std::optional<SourceGroup> carried_;
  PathList others_;
  std::mutex foldersMutex_;
  std::set<std::string> folders_;
  std::set<std::string> linksOutOfRoot_;
  std::string outputFileName_;  // If `-o` names a file.
  std::unordered_set<std::string> outputsLeftOut_;
  std::vector<Error> problems_;
  uint64_t scope_ = 0;
};

}  // namespace hipify
