#include "tree/walk.h"

#include <algorithm>
#include <deque>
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
};

void list(const std::string& root, const WalkRules& rules, Folder& folder,
          std::deque<Folder>& queue, Listing& listing) {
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
      listing.outputRoots.push_back(folder.path);
    if (name == kStateFolderName || name.starts_with(kTemporaryPrefix)) continue;
    const fs::file_type type = entry->type();
    const bool isLink = type == fs::file_type::symlink_file;
    std::string path = joinPath(folder.path, name);
    if (type == fs::file_type::directory_file ||
        (isLink && rules.followsLinks && isFolder(entry->path()))) {
      if (rules.enters(path)) queue.push_back({std::move(path), folder.ancestors});
    } else if ((isLink || type == fs::file_type::regular_file) &&
               (!rules.takes || rules.takes(path))) {
      listing.files.push_back(std::move(path));
    }
  }
  if (error) listing.unreadable.push_back({"cannot list the folder: " + error.message(), absolute});
}

void moveInto(Listing& whole, Listing& part) {
  std::ranges::move(part.files, std::back_inserter(whole.files));
  std::ranges::move(part.outputRoots, std::back_inserter(whole.outputRoots));
  std::ranges::move(part.unreadable, std::back_inserter(whole.unreadable));
}

/// Lists folders from the front of the queue until none is left, or `enough` are waiting.
void listQueued(const std::string& root, const WalkRules& rules, std::deque<Folder>& queue,
                size_t enough, Listing& listing) {
  for (; !queue.empty() && queue.size() < enough; queue.pop_front())
    list(root, rules, queue.front(), queue, listing);
}

}  // namespace

void walk(const std::string& root, const std::string& start, const WalkRules& rules,
          Listing& listing) {
  constexpr size_t kFoldersWorthThreads = 32;
  std::deque<Folder> top = {{start}};
  listQueued(root, rules, top, kFoldersWorthThreads, listing);
  std::vector<Listing> parts(top.size());
  parallelFor(top.size(), rules.threads, [&](size_t index) {
    std::deque<Folder> queue = {std::move(top[index])};
    listQueued(root, rules, queue, SIZE_MAX, parts[index]);
  });
  for (Listing& part : parts) moveInto(listing, part);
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
