#include "tree/walk.h"

#include <algorithm>
#include <tuple>
#include <unordered_set>

#include <llvm/Support/FileSystem.h>

#include "support/failure.h"
#include "support/files.h"
#include "support/parallel.h"
#include "support/paths.h"
#include "tree/state.h"

namespace hipify {
namespace {

namespace fs = llvm::sys::fs;

struct Folder {
  std::string path;
  /// Where links are followed: the real paths of the folders through which it was reached.
  std::vector<std::string> ancestors;
  Listing content;
  std::vector<std::string> below;
};

void list(const std::string& root, const WalkRules& rules, Folder& folder) {
  const std::string absolute = joinPath(root, folder.path);
  if (rules.followsLinks) {
    // A link back to a folder that is being listed would never end.
    std::string real = realPath(absolute);
    const auto liesInside = [&](const std::string& ancestor) { return isWithin(ancestor, real); };
    if (std::ranges::any_of(folder.ancestors, liesInside)) return;
    folder.ancestors.push_back(std::move(real));
  }
  std::error_code error;
  for (fs::directory_iterator entry(absolute, error, /*follow_symlinks=*/false), end;
       !error && entry != end; entry.increment(error)) {
    const std::string_view name = fileNameOf(entry->path());
    if (name == kStateFolderName && !folder.path.empty())
      folder.content.outputRoots.push_back(folder.path);
    if (name == kStateFolderName || name.starts_with(kTemporaryPrefix)) continue;
    const fs::file_type type = entry->type();
    const bool isLink = type == fs::file_type::symlink_file;
    std::string path = joinPath(folder.path, name);
    if (type == fs::file_type::directory_file ||
        (isLink && rules.followsLinks && isFolder(entry->path()))) {
      if (rules.enters(path)) folder.below.push_back(std::move(path));
    } else if ((isLink || type == fs::file_type::regular_file) &&
               (!rules.takes || rules.takes(path))) {
      folder.content.files.push_back(std::move(path));
    }
  }
  if (error)
    folder.content.unreadable.push_back({"cannot list the folder: " + error.message(), absolute});
}

}  // namespace

void walk(const std::string& root, const std::string& start, const WalkRules& rules,
          Listing& listing) {
  constexpr size_t kFoldersWorthThreads = 16;
  for (std::vector<Folder> level = {{start}}; !level.empty();) {
    parallelFor(level.size(), level.size() < kFoldersWorthThreads ? 1 : rules.threads,
                [&](size_t index) { list(root, rules, level[index]); });
    std::vector<Folder> next;
    for (Folder& folder : level) {
      std::ranges::move(folder.content.files, std::back_inserter(listing.files));
      std::ranges::move(folder.content.outputRoots, std::back_inserter(listing.outputRoots));
      std::ranges::move(folder.content.unreadable, std::back_inserter(listing.unreadable));
      for (std::string& path : folder.below) next.push_back({std::move(path), folder.ancestors});
    }
    level = std::move(next);
  }
  std::ranges::sort(listing.files);
  std::ranges::sort(listing.unreadable, {}, &Error::path);
}

void dropOutputsOfOtherRuns(const std::string& root, Listing& listing) {
  std::unordered_set<std::string> outputs;
  for (const std::string& folder : listing.outputRoots) {
    // A state that cannot be read names no outputs.
    std::ignore = guarded([&] {
      const State state(joinPath(root, folder));
      for (const auto& [path, record] : state.records) {
        if (record.kind == Record::Kind::Output) outputs.insert(joinPath(folder, path));
      }
      return true;
    });
  }
  if (!outputs.empty())
    std::erase_if(listing.files, [&](const std::string& file) { return outputs.contains(file); });
}

}  // namespace hipify
