#include "tree/checking/git.h"

#include <llvm/ADT/StringExtras.h>

#include "support/failure.h"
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

}  // namespace

std::string Git::run(const std::vector<std::string>& arguments, std::string_view input) const {
  // A .git/config that came with an archive could name a program as its monitor.
  std::vector<std::string> command{
      findProgram("git"), "--no-optional-locks", "-c", "core.fsmonitor=", "-C", folder_};
  if (command[0].empty()) fail("git is not on the PATH");
  command.insert(command.end(), arguments.begin(), arguments.end());
  ProgramRun git = runProgram(command, input);
  if (git.status != 0)
    fail(cat("git ", arguments[0], " failed: ", git.errors.substr(0, git.errors.find('\n'))),
         folder_);
  return std::move(git.output);
}

std::set<std::string> Git::pathsIn(std::string_view listing) const {
  std::set<std::string> paths;
  for (const llvm::StringRef path : fieldsOf(listing, '\0')) paths.insert(joinPath(folder_, path));
  return paths;
}

Git::Objects Git::differences(bool staged) const {
  // Outside a repository, `git diff` would compare two paths and print its usage.
  run({"rev-parse", "--git-dir"});
  std::vector<std::string> command{"diff",        "--raw",        "-z",
                                   "--no-abbrev", "--no-renames", "--relative"};
  if (staged) command.emplace_back("--cached");
  const std::string listing = run(command);
  const auto fields = fieldsOf(listing, '\0');
  Objects objects;
  // `:mode mode object object status`, then the path. The index is the new side of what is staged.
  for (size_t i = 0; i + 1 < fields.size(); i += 2) {
    const auto words = fieldsOf(fields[i].drop_front(), ' ');
    if (words.size() == 5 && words[staged ? 1 : 0].starts_with("100") && words[4] != "U")
      objects[joinPath(folder_, fields[i + 1])] = words[staged ? 3 : 2];
  }
  return objects;
}

std::map<std::string, std::string> Git::read(const Objects& objects) const {
  if (objects.empty()) return {};
  std::string request;
  for (const auto& entry : objects) request += entry.second + '\n';
  const std::string answer = run({"cat-file", "--batch=%(objectsize)"}, request);
  std::map<std::string, std::string> contents;
  llvm::StringRef rest = answer;
  for (const auto& entry : objects) {
    size_t size = 0;
    if (rest.consumeInteger(10, size) || !rest.consume_front("\n"))
      fail("git cannot read its staged content", entry.first);
    contents[entry.first] = rest.substr(0, size);
    rest = rest.substr(size + 1);
  }
  return contents;
}

std::set<std::string> Git::changedSince(const std::string& revision) const {
  const std::string unknown = run({"ls-files", "-z", "--others", "--exclude-standard"});
  return pathsIn(unknown + run({"diff", "--name-only", "-z", "--no-renames", "--relative",
                                "--diff-filter=d", "--end-of-options", revision, "--"}));
}

std::optional<std::set<std::string>> Git::tracked() const {
  const auto listing = guarded([&] { return run({"ls-files", "-z"}); });
  return listing ? std::optional(pathsIn(*listing)) : std::nullopt;
}

}  // namespace hipify
