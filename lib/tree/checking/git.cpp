#include "tree/checking/git.h"

#include <llvm/ADT/StringExtras.h>

#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/programs.h"
#include "support/text.h"

namespace hipify {
namespace {

llvm::SmallVector<llvm::StringRef> fieldsOf(llvm::StringRef text, char separator) {
  llvm::SmallVector<llvm::StringRef> fields;
  text.split(fields, separator, -1, /*KeepEmpty=*/false);
  return fields;
}

/// The nearest folder that holds a `.git`. Empty if there is none.
std::string workTreeAbove(std::string_view folder) {
  while (inspect(joinPath(folder, ".git")).kind == FileKind::Missing) {
    if (folder == "/") return {};
    folder = folderOf(folder);
  }
  return std::string(folder);
}

}  // namespace

Git::Git(const std::string& folder) : top_(workTreeAbove(folder)) {
  const std::string git = findProgram("git");
  if (git.empty()) fail("git is not on the PATH");
  // A hook's variables describe the repository of the working directory. With GIT_DIR alone, as in
  // a linked worktree, git takes whichever folder it runs in for the top.
  const std::string namedTop = environmentVariable("GIT_WORK_TREE");
  const std::string ownTop = namedTop.empty() ? workTreeAbove(realPath(".")) : realPath(namedTop);
  if (!namedTop.empty() && isWithin(folder, ownTop) && top_.size() < ownTop.size()) top_ = ownTop;
  const bool isOwn = top_ == ownTop;
  if (top_.empty()) top_ = isWithin(folder, realPath(".")) ? realPath(".") : folder;

  command_ = {findProgram("env")};
  for (const std::string name : {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR"}) {
    const std::string value = environmentVariable(name);
    if (value.empty()) continue;
    if (!isOwn) command_.push_back("--unset=" + name);
    // Git reads a relative GIT_INDEX_FILE from the top, and the others from the working directory.
    if (isOwn && name != "GIT_INDEX_FILE") command_.push_back(cat(name, '=', absolutePath(value)));
  }
  // A .git/config that came with an archive could name a program as its monitor.
  command_.insert(command_.end(),
                  {"git", "--no-optional-locks", "-c", "core.fsmonitor=", "-C", top_});
  // Outside a repository, `git diff` would compare two paths and print its usage.
  run({"rev-parse", "--git-dir"});
}

std::string Git::run(const std::vector<std::string>& arguments) const {
  std::vector<std::string> command = command_;
  command.insert(command.end(), arguments.begin(), arguments.end());
  ProgramRun git = runProgram(command);
  if (git.status != 0)
    fail(cat("git ", arguments[0], " failed: ", git.errors.substr(0, git.errors.find('\n'))), top_);
  return std::move(git.output);
}

std::set<std::string> Git::pathsIn(std::string_view listing) const {
  std::set<std::string> paths;
  for (const llvm::StringRef path : fieldsOf(listing, '\0')) paths.insert(joinPath(top_, path));
  return paths;
}

std::vector<Git::Change> Git::changes(const std::vector<std::string>& between) const {
  std::vector<std::string> command{"diff", "--raw", "-z", "--no-abbrev", "--no-renames"};
  command.insert(command.end(), between.begin(), between.end());
  const std::string listing = run(command);
  const auto fields = fieldsOf(listing, '\0');
  std::vector<Change> changes;
  // `:mode mode object object status`, then the path. A file in conflict has no one version.
  for (size_t i = 0; i + 1 < fields.size(); i += 2) {
    const auto words = fieldsOf(fields[i].drop_front(), ' ');
    if (words.size() != 5 || words[4] == "U") continue;
    changes.push_back({joinPath(top_, fields[i + 1]), words[4] != "A", words[4] != "D",
                       words[0].starts_with("100") ? words[2].str() : ""});
  }
  return changes;
}

std::set<std::string> Git::untracked() const {
  return pathsIn(run({"ls-files", "-z", "--others", "--exclude-standard"}));
}

std::set<std::string> Git::tracked() const { return pathsIn(run({"ls-files", "-z"})); }

}  // namespace hipify
