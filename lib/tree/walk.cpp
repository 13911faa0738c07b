#include "tree/walk.h"

#include <algorithm>
#include <deque>
#include <map>
#include <unordered_set>

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>

#include "support/failure.h"
#include "support/file_access.h"
#include "support/file_overlay.h"
#include "support/files.h"
#include "support/memo_file.h"
#include "support/parallel.h"
#include "support/paths.h"
#include "support/text.h"
#include "tree/settled_stamps.h"
#include "tree/state.h"

namespace hipify {
namespace {

namespace fs = llvm::sys::fs;

struct Folder {
  std::string path;
  /// Where links are followed: the real paths of the folders through which it was reached.
  std::vector<std::string> ancestors;
  /// Sorted, with a NUL after each. A folder's ends in a slash, so that whole paths are sorted too.
  std::string names;
  std::vector<Folder> below;
  bool holdsState = false;
  bool followedLink = false;
  uint64_t keyToKeep = 0;  ///< Unless the listing was remembered, or may not be.
  std::optional<Error> error;
};

FileKind kindOf(fs::file_type type) {
  if (type == fs::file_type::regular_file) return FileKind::Regular;
  if (type == fs::file_type::directory_file) return FileKind::Folder;
  return type == fs::file_type::symlink_file ? FileKind::Link : FileKind::Other;
}

std::vector<std::string> wantedNames(const std::string& absolute, const WalkRules& rules,
                                     Folder& folder) {
  std::vector<std::string> names;
  std::string path = folder.path.empty() ? "" : folder.path + '/';
  const size_t start = path.size();
  const auto add = [&](std::string_view name, FileKind kind) {
    folder.holdsState |= name == kStateFolderName;
    if (name == kStateFolderName || name.starts_with(kTemporaryPrefix)) return;
    path.erase(start).append(name);
    folder.followedLink |= kind == FileKind::Link && rules.followsLinks;
    if (kind == FileKind::Folder ||
        (kind == FileKind::Link && rules.followsLinks && isFolder(joinPath(absolute, name)))) {
      if (rules.enters(path)) names.emplace_back(name) += '/';
    } else if ((kind == FileKind::Link || kind == FileKind::Regular) &&
               (!rules.takes || rules.takes(path))) {
      names.emplace_back(name);
    }
  };
  std::map<std::string, FileKind> overlaid;
  if (const FileOverlay* overlay = FileOverlay::current()) {
    overlaid = overlay->entriesOf(absolute);
    for (const auto& [name, kind] : overlaid) add(name, kind);
    if (!overlaid.empty() && !fs::is_directory(absolute)) return names;
  }
  std::error_code error;
  for (fs::directory_iterator entry(absolute, error, /*follow_symlinks=*/false), end;
       !error && entry != end; entry.increment(error)) {
    const std::string_view name = fileNameOf(entry->path());
    if (overlaid.empty() || !overlaid.contains(std::string(name))) add(name, kindOf(entry->type()));
  }
  if (error) folder.error = {"cannot list the folder: " + error.message(), absolute};
  return names;
}

/// A folder's stamp changes whenever an entry is added, removed or renamed. 0: it proves nothing.
uint64_t listingKeyOf(const std::string& absolute, const WalkRules& rules, const Folder& folder) {
  if (rules.listings == nullptr || FileOverlay::current() != nullptr) return 0;
  const FileInfo info = inspect(absolute);
  if (info.kind != FileKind::Folder || !stampIsSettled(info, currentTime())) return 0;
  return mixHash(mixHash(mixHash(rules.rulesHash, hashOf(absolute)), folder.path.size()),
                 info.stamp);
}

void readNames(const std::string& absolute, const WalkRules& rules, Folder& folder) {
  const uint64_t key = listingKeyOf(absolute, rules, folder);
  if (const auto kept = key == 0 ? std::nullopt : rules.listings->find(key)) {
    folder.names = *kept;
    return;
  }
  const std::vector<std::string> names = wantedNames(absolute, rules, folder);
  std::vector<std::string_view> sorted(names.begin(), names.end());
  std::ranges::sort(sorted);
  for (const std::string_view name : sorted) folder.names.append(name) += '\0';
  // What a link leads to can change while the folder stays as it is.
  if (!folder.error && !folder.holdsState && !folder.followedLink) folder.keyToKeep = key;
}

void list(const std::string& root, const WalkRules& rules, Folder& folder) {
  const std::string absolute = joinPath(root, folder.path);
  if (rules.followsLinks) {
    // A link back to a folder that is being listed would never end.
    std::string real = realPath(absolute);
    const auto liesInside = [&](const std::string& ancestor) { return isWithin(ancestor, real); };
    if (std::ranges::any_of(folder.ancestors, liesInside)) return;
    folder.ancestors.push_back(std::move(real));
  }
  folder.error = failureOf([&] { FileAccess::current().expectReadable(absolute); });
  if (folder.error) return;
  readNames(absolute, rules, folder);
  for (llvm::StringRef name : llvm::split(folder.names, '\0')) {
    if (name.consume_back("/"))
      folder.below.push_back({joinPath(folder.path, name), folder.ancestors});
  }
  folder.ancestors = {};
}

/// Lists folders from the front of the queue until none is left, or `enough` are waiting.
void listQueued(const std::string& root, const WalkRules& rules, std::deque<Folder*>& queue,
                size_t enough) {
  for (; !queue.empty() && queue.size() < enough; queue.pop_front()) {
    list(root, rules, *queue.front());
    for (Folder& below : queue.front()->below) queue.push_back(&below);
  }
}

void collect(Folder folder, MemoFile* listings, Listing& listing) {
  if (listings != nullptr && folder.keyToKeep != 0) listings->add(folder.keyToKeep, folder.names);
  if (folder.holdsState && !folder.path.empty()) listing.outputRoots.push_back(folder.path);
  if (folder.error) listing.unreadable.push_back(*folder.error);
  std::string path = folder.path.empty() ? "" : folder.path + '/';
  const size_t start = path.size();
  auto below = folder.below.begin();
  for (const llvm::StringRef name : llvm::split(folder.names, '\0')) {
    if (name.ends_with("/")) {
      collect(std::move(*below++), listings, listing);
    } else if (!name.empty()) {
      listing.files.add(path.erase(start).append(name));
    }
  }
}

/// An output that has outlived the source beside it has taken that source's place. The outputs in
/// a folder that the user names as the input are what the user wants translated.
bool isGenerated(const Record& record, const std::string& outputRoot, bool isBelowInput) {
  if (record.kind != Record::Kind::Output || record.wasFound) return false;
  if (!staysInside(record.source) || record.isBuildProduct) return isBelowInput;
  return isFile(joinPath(outputRoot, record.source));
}

}  // namespace

void walk(const std::string& root, const std::string& start, const WalkRules& rules,
          Listing& listing) {
  constexpr size_t kFoldersWorthThreads = 32;
  Folder top{start};
  std::deque<Folder*> waiting = {&top};
  listQueued(root, rules, waiting, kFoldersWorthThreads);
  parallelFor(waiting.size(), rules.threads, [&](size_t index) {
    std::deque<Folder*> queue = {waiting[index]};
    listQueued(root, rules, queue, SIZE_MAX);
  });
  // A small tree is listed about as quickly as a memo is read.
  collect(std::move(top), waiting.empty() ? nullptr : rules.listings, listing);
}

void dropOutputsOfOtherRuns(const std::string& root, Listing& listing) {
  std::unordered_set<std::string> outputs;
  for (const std::string& folder : listing.outputRoots) {
    // A state that cannot be read names no outputs.
    failureOf([&] {
      const std::string outputRoot = joinPath(root, folder);
      for (const Record& record : State(outputRoot).records.all()) {
        if (isGenerated(record, outputRoot, !folder.empty()))
          outputs.insert(joinPath(folder, record.output));
      }
    });
  }
  if (!outputs.empty())
    listing.files.eraseIf([&](const std::string& file) { return outputs.contains(file); });
}

}  // namespace hipify
