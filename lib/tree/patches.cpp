#include "tree/patches.h"

#include <algorithm>

#include "support/failure.h"
#include "support/paths.h"
#include "support/text.h"
#include "tree/patch_file.h"
#include "tree/tree_result.h"
#include "tree/walk.h"

namespace hipify {
namespace {

using Content = Patches::Content;
using Contents = Patches::Contents;

constexpr unsigned kPlainMode = 0644;
constexpr unsigned kExecutableMode = 0755;

struct Patch {
  std::string path;
  std::vector<FilePatch> files;
  bool isApplied = false;
};

std::vector<Patch> readPatches(const std::string& folder) {
  if (!isFolder(folder)) fail("no such folder of patches", folder);
  Listing listing;
  walk(folder, "", {[](const std::string& below) { return fileNameOf(below) != ".git"; }}, listing);
  if (!listing.unreadable.empty()) throw Failure(listing.unreadable[0]);
  std::vector<Patch> patches;
  for (const std::string& name : listing.files.all()) {
    const std::string extension = lowerCase(extensionOf(name));
    if (extension != ".patch" && extension != ".diff") continue;
    const std::string path = joinPath(folder, name);
    patches.push_back({path, parsePatch(readDataFile(path), path)});
  }
  return patches;
}

/// A file as patches see it: before any translation in place.
Content untranslatedContent(const std::string& root, const std::string& path,
                            const Originals& translated) {
  const std::string absolute = joinPath(root, path);
  const FileInfo info = inspectWithoutFollowing(absolute);
  if (realPath(folderOf(absolute)) != folderOf(absolute) || info.kind == FileKind::Link)
    fail("a patch is not applied through a link", absolute);
  if (info.kind == FileKind::Missing) return {};
  const std::string bytes = readFile(absolute);
  return {translated.find(path, hashOf(bytes)).value_or(bytes), info.mode};
}

/// How well a patch fits, and the files as it leaves them.
struct Attempt {
  Contents changed;
  size_t distance = 0;
  size_t linesMatched = 0;
  std::optional<Error> rejected;

  const Content& content(const Contents& tree, const std::string& path) const {
    return changed.contains(path) ? changed.at(path) : tree.at(path);
  }

  void add(const Contents& tree, const FilePatch& file, const std::string& patchPath) {
    if (rejected) return;
    const auto refuse = [&](unsigned line, const std::string& why) {
      rejected = Error{cat("this patch does not fit, so none was applied: ", why), patchPath, line};
    };
    const Content old = file.oldPath.empty() ? Content{""} : content(tree, file.oldPath);
    if (!old.bytes) return refuse(file.patchLine, "there is no " + file.oldPath);
    if (!file.newPath.empty() && file.newPath != file.oldPath && content(tree, file.newPath).bytes)
      return refuse(file.patchLine, file.newPath + " exists already");
    PatchedText patched = applyHunks(*old.bytes, file.hunks);
    if (patched.rejected != nullptr)
      return refuse(patched.rejected->patchLine, file.oldPath + " does not have these lines");
    if (file.newPath.empty() && !withoutByteOrderMark(patched.text).empty())
      return refuse(file.patchLine, file.oldPath + " has more lines than it removes");
    distance += patched.distance;
    linesMatched += patched.linesMatched;
    if (!file.oldPath.empty()) changed[file.oldPath] = {};
    if (!file.newPath.empty())
      changed[file.newPath] = {std::move(patched.text), file.newMode ? file.newMode : old.mode};
  }

  void storeIn(Contents& tree) {
    for (auto& [path, content] : changed) tree[path] = std::move(content);
  }
};

Attempt forwards(const Patch& patch, const Contents& tree) {
  Attempt attempt;
  for (const FilePatch& file : patch.files) attempt.add(tree, file, patch.path);
  return attempt;
}

/// Takes patches off from the last to the first, since a later one may hide an earlier one.
void markApplied(std::vector<Patch>& patches, Contents tree) {
  for (size_t index = patches.size(); index-- > 0;) {
    Patch& patch = patches[index];
    Attempt back;
    for (size_t file = patch.files.size(); file-- > 0;)
      back.add(tree, reversed(patch.files[file]), patch.path);
    if (back.rejected) continue;
    // Where it fits both ways, the nearer match counts, and then the longer one.
    const Attempt again = forwards(patch, tree);
    patch.isApplied = again.rejected || std::pair(back.distance, again.linesMatched) <
                                            std::pair(again.distance, back.linesMatched);
    if (patch.isApplied) back.storeIn(tree);
  }
}

// The files from before patching are kept like those from before translating, in a folder of
// their own. A letter in front says whether there was a file, and whether it was executable.
std::string undoFolder(const std::string& stateFolder) {
  std::string folder = joinPath(stateFolder, "patches");
  if (realPath(folder) != folder) fail("this must be a folder, not a link", folder);
  return folder;
}

std::string packed(const Content& content) {
  if (!content.bytes) return "-";
  return cat((content.mode.value_or(0) & 0100U) != 0 ? 'x' : 'f', *content.bytes);
}

uint64_t keyOf(const Content& content) { return content.bytes ? hashOf(*content.bytes) : 0; }

void writeContent(const std::string& path, const Content& content) {
  if (!content.bytes) return removeFile(path);
  makeFolders(std::string(folderOf(path)));
  writeAtomically(path, *content.bytes, content.mode);
}

/// Goes back through each run that patched the file. Returns whether it changes.
bool undoFile(const std::string& path, OutputTree& tree, Originals& unpatched,
              const CleanOptions& options) {
  const Content now = untranslatedContent(tree.root(), path, tree.originals());
  const std::vector<Originals::Original> all = unpatched.allOf(path);
  std::vector<Originals::Original> left = all;
  Content content = now;
  const auto stepBack = [&](auto step) {
    const std::string& bytes = step->bytes;
    content.bytes = bytes == "-" ? std::nullopt : std::optional(bytes.substr(1));
    if (!content.mode) content.mode = bytes[0] == 'x' ? kExecutableMode : kPlainMode;
    left.erase(step);
  };
  const auto nextStep = [&] {
    return std::ranges::find(left, keyOf(content), &Originals::Original::translationHash);
  };
  const bool isUndone =
      std::ranges::find(all, packed(now), &Originals::Original::bytes) != all.end();
  const bool isEdited = nextStep() == left.end() && !isUndone && now.bytes;
  if (isEdited && !options.force) {
    fail("this file was edited since it was patched, so it is left as it is; --force sets it aside",
         joinPath(tree.root(), path));
  }
  if (isEdited) stepBack(left.begin());
  while (nextStep() != left.end()) stepBack(nextStep());
  const bool changes = content.bytes != now.bytes;
  if (options.dryRun) return changes;
  if (changes) {
    tree.replaceCopy(path, isEdited ? 0 : keyOf(now), content.bytes ? &*content.bytes : nullptr,
                     content.mode.value_or(0));
  }
  for (const Originals::Original& original : all) unpatched.drop(original);
  return changes;
}

}  // namespace

Patches::Patches(const std::string& folder, std::string root) : root_(std::move(root)) {
  std::vector<Patch> patches = readPatches(folder);
  const Originals translated(joinPath(root_, kStateFolderName));
  for (const Patch& patch : patches) {
    for (const FilePatch& file : patch.files) {
      for (const std::string& path : {file.oldPath, file.newPath}) {
        if (!path.empty() && !before_.contains(path))
          before_[path] = untranslatedContent(root_, path, translated);
      }
    }
  }
  markApplied(patches, before_);
  after_ = before_;
  for (const Patch& patch : patches) {
    if (patch.isApplied) {
      ++skipped_;
      continue;
    }
    Attempt attempt = forwards(patch, after_);
    if (attempt.rejected) throw Failure(*attempt.rejected);
    ++(std::ranges::all_of(attempt.changed,
                           [&](const auto& file) { return after_.at(file.first) == file.second; })
           ? skipped_
           : applied_);
    attempt.storeIn(after_);
  }
  std::erase_if(after_, [&](const auto& file) { return before_.at(file.first) == file.second; });
}

void Patches::write(bool undoable) const {
  if (!undoable || after_.empty()) {
    for (const auto& [path, content] : after_) writeContent(joinPath(root_, path), content);
    return;
  }
  OutputTree tree(root_, {});
  tree.state().beginWriting();
  Originals unpatched(undoFolder(tree.state().folder()));
  for (const auto& [path, content] : after_) {
    tree.restore(path);
    unpatched.store({path, keyOf(content), packed(before_.at(path))});
    // Through the tree, so that `clean` knows of the folders made for a new file.
    if (content.bytes && !before_.at(path).bytes) {
      tree.replaceCopy(path, 0, &*content.bytes, content.mode.value_or(kPlainMode));
    } else {
      writeContent(joinPath(root_, path), content);
    }
  }
  tree.state().save(true);
}

bool Patches::addsOrRemovesFiles() const {
  return std::ranges::any_of(after_, [&](const auto& file) {
    return !file.second.bytes || !before_.at(file.first).bytes;
  });
}

Finding Patches::summary(bool dryRun) const {
  std::string message = cat("patches: ", applied_, dryRun ? " to apply, " : " applied, ", skipped_,
                            " applied already");
  if (dryRun && applied_ > 0) message += "; this run translates the files as they are now";
  return {.level = Level::Note, .check = "patches", .message = std::move(message)};
}

void undoPatches(OutputTree& tree, const CleanOptions& options, TreeResult& result) {
  const std::string folder = undoFolder(tree.state().folder());
  if (!isFolder(folder)) return;
  Originals unpatched(folder);
  for (const std::string& path : unpatched.paths()) {
    const auto listed = std::ranges::find(result.files, path, &FileResult::output);
    const bool isListed = listed != result.files.end();
    if (isListed && listed->status == FileStatus::Failed) continue;
    const auto changed = guarded([&] { return undoFile(path, tree, unpatched, options); });
    if (!changed) result.findings.push_back(findingOf(changed.error()));
    if (!changed || (*changed && !isListed))
      result.files.push_back({path, path, changed ? FileStatus::Restored : FileStatus::Failed});
  }
  if (result.succeeded() && !options.dryRun) removeFolderTree(folder);
}

}  // namespace hipify
