#include "tree/checking/selection.h"

#include <vector>

#include "support/failure.h"
#include "support/files.h"
#include "support/parallel.h"
#include "support/paths.h"
#include "tree/checking/git.h"
#include "tree/profile.h"

namespace hipify {
namespace {

/// A folder in the repository. The work tree's settings may be broken where the index's are not.
std::string folderToCheck(const Options& options) {
  if (!options.projectDirectory.empty()) return realPath(options.projectDirectory);
  if (options.paths.empty()) {
    const auto root = guarded([&] { return loadSettings(options).inputs.root; });
    return root ? *root : realPath(".");
  }
  std::string common;
  for (const std::string& path : options.paths) {
    const std::string folder = realPath(isFolder(path) ? path : joinPath(folderOf(path), "."));
    if (common.empty()) common = folder;
    while (!isWithin(folder, common)) common = std::string(folderOf(common));
  }
  return common;
}

/// These are read even if git does not know them yet.
std::set<std::string> namedFiles(const CheckOptions& options) {
  const Options& translation = options.translation;
  std::set<std::string> files;
  for (const std::vector<std::string>& paths :
       {translation.paths,
        translation.mappingFiles,
        {options.baseline, translation.project, translation.compileCommands}}) {
    for (const std::string& path : paths) files.insert(realPath(path));
  }
  return files;
}

}  // namespace

Selection::Selection(const CheckOptions& options) {
  if (options.staged && !options.since.empty()) fail("choose either --staged or --since");
  if (!options.staged && options.since.empty()) return;
  const Git git(folderToCheck(options.translation));
  std::set<std::string> untracked;
  std::vector<Git::Change> changes, unstaged;
  // In a large work tree, these take longer than the check.
  parallelFor(3, Threads(options.translation.jobs), [&](size_t task) {
    if (task == 0) untracked = git.untracked();
    if (task == 1) changes = options.staged ? git.staged() : git.since(options.since);
    if (task == 2 && options.staged) unstaged = git.unstaged();
  });
  changed_.emplace();
  for (const Git::Change& change : changes) {
    changed_->insert(change.path);
    if (!change.existedBefore) added_.insert(change.path);
    if (!change.existsAfter && options.staged) untracked.insert(change.path);
  }
  if (!options.staged) {
    added_.insert(untracked.begin(), untracked.end());
    changed_->merge(untracked);
    return;
  }

  index_.emplace();
  for (const Git::Change& change : unstaged) {
    if (!change.existedBefore) untracked.insert(change.path);  // As after `git add -N`.
    if (!change.objectBefore.empty())
      index_->replace(change.path,
                      [git, object = change.objectBefore] { return git.contentOf(object); });
  }
  const std::set<std::string> named = namedFiles(options);
  for (const std::string& path : untracked) {
    if (!named.contains(path) && !isFolder(path)) index_->hide(path);
  }
}

}  // namespace hipify
