#include "tree/output_tree.h"

#include <algorithm>
#include <cerrno>

#include <llvm/ADT/StringExtras.h>
#include <unistd.h>

#include "support/failure.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

/// Without the set-user-ID bit and its kin: a new file belongs to whoever runs us.
constexpr unsigned kPermissionBits = 0777;

/// As `inspectWithoutFollowing`, but a file that cannot be seen does not count as missing.
FileInfo inspectForUndo(const std::string& path) {
  const FileInfo info = inspectWithoutFollowing(path);
  if (info.kind == FileKind::Missing && !isGone(path)) fail("cannot read: Permission denied", path);
  return info;
}

}  // namespace

void expectNotReserved(std::string_view path, const std::string& shown, bool allowsGit) {
  for (const llvm::StringRef part : llvm::split(path, '/')) {
    if ((part.equals_insensitive(".git") && !allowsGit) ||
        part.equals_insensitive(kStateFolderName))
      fail(cat("nothing in a ", part.str(), " folder is ever changed"), shown);
  }
}

bool isGone(const std::string& path) {
  return ::access(path.c_str(), F_OK) == 0 ? !isFile(path) : errno != EACCES;
}

OutputTree::OutputTree(std::string root, Policy policy)
    : root_(std::move(root)),
      policy_(std::move(policy)),
      state_(root_),
      originals_(state_.folder()) {}

/// Returns the absolute path.
std::string OutputTree::prepareFile(const std::string& path, bool create) {
  std::string absolute = joinPath(root_, path);
  expectNotReserved(path, absolute, policy_.copiesRepository);
  prepareFolder(std::string(folderOf(path)), create);
  return absolute;
}

void OutputTree::prepareFolder(const std::string& folder, bool create) {
  const std::lock_guard lock(mutex_);
  if (folder.empty() || checkedFolders_.contains(folder)) return;
  prepareFolder(std::string(folderOf(folder)), create);
  const std::string absolute = joinPath(root_, folder);
  const FileKind kind = inspectWithoutFollowing(absolute).kind;
  if (kind == FileKind::Link) {
    const std::string real = realPath(absolute);
    if (!isFolder(absolute) || !isWithin(real, root_))
      fail("this link leads out of the output folder, so nothing is written through it", absolute);
    expectNotReserved(relativePath(real, root_), absolute, policy_.copiesRepository);
  }
  if (kind == FileKind::Missing) {
    if (!create || policy_.dryRun) return;
    state_.journalFolder(folder);
    makeFolders(absolute);
  }
  checkedFolders_.insert(folder);
}

std::string OutputTree::keptFolder() const { return joinPath(state_.folder(), "kept"); }

/// Returns where the copy lies.
std::string OutputTree::writeBackup(const std::string& path, std::string_view bytes) {
  // Earlier copies of the same path stay, under further numbers.
  std::string copy = joinPath(keptFolder(), path);
  const std::string folder(folderOf(copy));
  if (realPath(folder) != folder) fail("a link is in the way of a saved copy", copy);
  const std::lock_guard lock(mutex_);
  for (size_t number = 2; inspectWithoutFollowing(copy).kind != FileKind::Missing; ++number) {
    if (inspectWithoutFollowing(copy).kind == FileKind::Regular &&
        readFile(copy, SIZE_MAX) == bytes)
      return copy;
    copy = cat(keptFolder(), '/', path, '.', number);
  }
  if (policy_.dryRun) return copy;
  const bool isNewFolder = !isFolder(folder);
  makeFolders(folder);
  if (isNewFolder && policy_.flushesOriginals == Flush::Yes) flushFolders(folder, root_);
  writeAtomically(copy, bytes, 0600, std::nullopt, policy_.flushesOriginals);
  return copy;
}

void OutputTree::setAside(const std::string& path, std::string_view bytes, std::string reason) {
  const std::lock_guard lock(mutex_);
  backups_.push_back({path, writeBackup(path, bytes), std::move(reason)});
}

void OutputTree::backUpOrRefuse(const std::string& path, std::string_view bytes,
                                std::string_view why) {
  const bool isMarked = !policy_.overwritesMarked.empty() &&
                        withoutByteOrderMark(bytes).starts_with(policy_.overwritesMarked);
  if (!policy_.overwrites && !isMarked)
    fail(cat(why, ", so it is left as it is; --force sets it aside"), joinPath(root_, path));
  setAside(path, bytes, "edited, or written by another tool");
}

std::vector<OutputTree::Backup> OutputTree::backups() const {
  const std::lock_guard lock(mutex_);
  std::vector<Backup> sorted = backups_;
  std::ranges::stable_sort(sorted, {}, &Backup::path);
  return sorted;
}

/// Whether the source is still there. Once a folder has moved, another file may stand at its path.
bool OutputTree::canBeMadeAgain(const Record& record) const {
  if (record.source.empty() || record.isBuildProduct || policy_.ownsOutputs) return true;
  const std::string source = normalPath(joinPath(root_, record.source));
  if (!isFile(source) || realPath(source) == realPath(joinPath(root_, record.output))) return false;
  if (record.sourceLocation == hashOf(source)) return true;
  const auto hash = guarded([&] { return hashOf(readFile(source)); });
  return hash && *hash == record.sourceHash;
}

/// Refuses to have `current` replaced, or sets it aside, unless it is an older translation of the
/// same source.
void OutputTree::protectOutput(const Record& record, const std::optional<Record>& last,
                               const std::string& current) {
  if (!last)
    return backUpOrRefuse(record.output, current,
                          "a file that hipify-cpp did not write is in the way");
  if (last->outputHash != hashOf(current))
    return backUpOrRefuse(record.output, current, "this output was edited since it was written");
  if (last->wasFound)
    return setAside(record.output, current, "replaced, though hipify-cpp did not write it");
  if (policy_.ownsOutputs || last->sourceHash == record.sourceHash) return;
  if (last->source != record.source) {
    setAside(record.output, current,
             cat("replaced, though it was the output of another source, ", last->source));
  } else if (last->sourceLocation != 0 && last->sourceLocation != record.sourceLocation) {
    setAside(record.output, current, "replaced, though it was written before its folder moved");
  }
}

void OutputTree::write(Record& record, const std::string& bytes, std::optional<unsigned> mode,
                       std::optional<uint64_t> stampRead, Flush flush) {
  if (policy_.dryRun) return;
  const std::string path = joinPath(root_, record.output);
  state_.journalFile(record);
  writeAtomically(path, bytes, mode, stampRead, flush);
  record.outputStamp = inspectWithoutFollowing(path).stamp;
}

void OutputTree::expectOutsideInput(const Record& record, const std::string& path) const {
  if (!policy_.isInput || !policy_.isInput(path)) return;
  fail(cat("the output of ", record.source.empty() ? "the run" : record.source,
           " would lie here, among the sources, so it is not written; give another -o"),
       path);
}

FileStatus OutputTree::writeOutput(Record& record, const std::string& bytes,
                                   std::optional<unsigned> modeIfNew) {
  record.outputHash = hashOf(bytes);
  expectOutsideInput(record, joinPath(root_, record.output));
  const std::string path = prepareFile(record.output, true);
  const FileInfo existing = inspectWithoutFollowing(path);
  if (existing.kind == FileKind::Missing) {
    if (modeIfNew) *modeIfNew &= kPermissionBits;
    write(record, bytes, modeIfNew, std::nullopt);
    return FileStatus::Written;
  }
  if (existing.kind != FileKind::Regular)
    fail("a folder, link or device is in the way of this output", path);

  auto last = state_.records.find(record.output);
  if (last && last->kind != Record::Kind::Output) last.reset();
  const bool isOurs = last && !last->wasFound;
  const std::string source = joinPath(root_, record.source);
  if (inspect(source).stamp == existing.stamp && realPath(source) == realPath(path))
    fail("a link makes this output its own source, so it is left as it is", path);
  if (!isOurs) expectOutsideInput(record, realPath(path));

  const std::string current = readFile(path, 2 * kMaxSourceBytes);
  record.outputStamp = existing.stamp;
  if (current == bytes) {
    record.wasFound = !policy_.ownsOutputs && !isOurs;
    return FileStatus::UpToDate;
  }
  protectOutput(record, last, current);
  write(record, bytes, existing.mode, existing.stamp);
  return FileStatus::Written;
}

void OutputTree::replaceInPlace(Record& record, const std::string& original,
                                const std::string& translation, const FileInfo& info) {
  record.outputHash = hashOf(translation);
  const std::string path = prepareFile(record.output, false);
  if (!policy_.changesSources)
    fail(
        "this source would be its own output, so it is left as it is; give --in-place, or another "
        "-o",
        path);
  if (policy_.dryRun) return;
  const std::vector<Originals::Original> earlier = originals_.allOf(record.output);
  for (const Originals::Original& version : earlier) {
    // The file was edited or replaced since, so nothing else holds this version any more.
    if (version.bytes != original) writeBackup(version.path, version.bytes);
  }
  const Originals::Original saved{record.output, record.outputHash, original};
  const bool isNew = translation != original && originals_.store(saved, policy_.flushesOriginals);
  try {
    write(record, translation, info.mode, info.stamp);
  } catch (const Failure&) {
    if (isNew) originals_.drop(saved);
    throw;
  }
  // Only now: until the write, the file was the translation of one of these.
  const std::lock_guard lock(mutex_);
  for (const Originals::Original& version : earlier) {
    if (version.translationHash != record.outputHash)
      superseded_.push_back({version.path, version.translationHash});
  }
}

void OutputTree::saveOriginal(const Originals::Original& original) {
  if (policy_.changesSources && !policy_.dryRun)
    originals_.store(original, policy_.flushesOriginals);
}

void OutputTree::replaceCopy(const std::string& path, uint64_t lastHash, const std::string* bytes,
                             unsigned mode) {
  const std::string absolute = prepareFile(path, bytes != nullptr);
  if (inspectWithoutFollowing(absolute).kind == FileKind::Regular) {
    const std::string current = readFile(absolute, SIZE_MAX);
    const std::string copied = originals_.find(path, hashOf(current)).value_or(current);
    if (bytes != nullptr && copied == *bytes) return;
    if (hashOf(copied) != lastHash) {
      backUpOrRefuse(path, copied, "this copy was edited");
    } else if (bytes == nullptr && policy_.copiesRepository && !policy_.ownsOutputs) {
      setAside(path, copied, "removed, because the file that it was copied from is gone");
    }
    for (const Originals::Original& original : originals_.allOf(path)) originals_.drop(original);
  }
  if (bytes == nullptr) {
    removeFile(absolute);
  } else {
    writeAtomically(absolute, *bytes, mode & kPermissionBits);
  }
}

FileStatus OutputTree::removeOutput(const Record& record) {
  const std::string path = prepareFile(record.output, false);
  if (inspectForUndo(path).kind != FileKind::Regular) return FileStatus::Unchanged;
  if (record.wasFound) {
    leftAlone_.push_back(record.output);
    return FileStatus::Unchanged;
  }
  const std::string current = readFile(path, 2 * kMaxSourceBytes);
  if (hashOf(current) != record.outputHash) {
    backUpOrRefuse(record.output, current, "this output was edited since it was written");
  } else if (!canBeMadeAgain(record)) {
    setAside(record.output, current,
             cat("removed, because its source, ", record.source, ", is gone"));
  }
  if (!policy_.dryRun) removeFile(path);
  return FileStatus::Removed;
}

FileStatus OutputTree::restore(const std::string& path, bool isBuildProduct) {
  const std::vector<Originals::Original> all = originals_.allOf(path);
  if (all.empty()) return FileStatus::Unchanged;
  const std::string absolute = prepareFile(path, false);
  const FileInfo info = inspectForUndo(absolute);
  const bool exists = info.kind == FileKind::Regular;
  const std::string current = exists ? readFile(absolute, 2 * kMaxSourceBytes) : "";

  auto chosen = std::ranges::find(all, hashOf(current), &Originals::Original::translationHash);
  if (chosen == all.end()) chosen = std::ranges::find(all, current, &Originals::Original::bytes);
  if (chosen == all.end() && exists) {
    backUpOrRefuse(path, current, "this file was edited since it was translated");
    chosen = all.begin();
  }
  const bool changes = exists && chosen->bytes != current;
  if (policy_.dryRun) return changes ? FileStatus::Restored : FileStatus::Unchanged;
  if (changes) {
    Record record{.output = path,
                  .source = path,
                  .kind = Record::Kind::InPlace,
                  .outputHash = hashOf(chosen->bytes)};
    // Flushed, because the saved original goes next.
    write(record, chosen->bytes, info.mode, info.stamp, Flush(!isBuildProduct));
  }
  for (const Originals::Original& original : all) {
    if (!exists && !isBuildProduct) {
      setAside(path, original.bytes,
               "this file was changed in place and is gone, unlike its original");
    } else if (!exists || original.bytes != chosen->bytes) {
      writeBackup(path, original.bytes);
    }
    originals_.drop(original);
  }
  return changes ? FileStatus::Restored : FileStatus::Unchanged;
}

void OutputTree::removeLeftovers(bool removedFiles) {
  if (policy_.dryRun) return;
  for (const Originals::Original& original : superseded_) originals_.drop(original);
  if (!removedFiles) return;
  const std::vector<std::string> deepestFirst(state_.createdFolders.rbegin(),
                                              state_.createdFolders.rend());
  for (const std::string& folder : deepestFirst) {
    const std::string absolute = joinPath(root_, folder);
    if (realPath(absolute) != absolute) continue;
    if (::rmdir(absolute.c_str()) == 0 || errno == ENOENT) state_.createdFolders.erase(folder);
  }
}

}  // namespace hipify
