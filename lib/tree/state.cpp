#include "tree/state.h"

#include <cerrno>
#include <filesystem>

#include <fcntl.h>
#include <llvm/Support/MemoryBuffer.h>
#include <unistd.h>

#include "support/data/packing.h"
#include "support/failure.h"
#include "support/file_access.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

constexpr std::string_view kSignature = "hipify-cpp state\n";
constexpr uint64_t kFormatVersion = 2;
constexpr size_t kLargestState = size_t{1} << 30;

enum JournalEntry : uint8_t { kFileEntry, kFolderEntry };

/// Each block has a checksum, so that damage and a torn end are noticed. The state of a large
/// tree has megabytes, so `append` puts the content straight into its place.
std::string withChecksum(std::string heading, size_t size,
                         const std::function<void(std::string&)>& append) {
  constexpr size_t kRoomForNumbers = 20;
  heading.reserve(heading.size() + size + kRoomForNumbers);
  heading += Packer().number(size).bytes();
  append(heading);
  heading +=
      Packer().number(hashOf(std::string_view(heading).substr(heading.size() - size))).bytes();
  return heading;
}

std::string withChecksum(std::string_view content) {
  return withChecksum({}, content.size(), [&](std::string& bytes) { bytes += content; });
}

Unpacker readChecksummed(Unpacker& in) {
  const std::string_view content = in.text();
  if (in.number() != hashOf(content)) fail("the checksum is wrong");
  return Unpacker(content);
}

std::unique_ptr<llvm::MemoryBuffer> mapFile(const std::string& path) {
  FileAccess::current().expectReadable(path);
  auto file = llvm::MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!file) fail("cannot read: " + file.getError().message(), path);
  if ((*file)->getBufferSize() > kLargestState)
    fail(cat("larger than the limit of ", kLargestState >> 20, " MB"), path);
  return std::move(*file);
}

/// Passes write into folders of the cache, which a checkout could bring along as links.
void removeLinksFromCache(const std::string& cache) {
  const FileKind kind = inspectWithoutFollowing(cache).kind;
  if (kind == FileKind::Link) removeFile(cache);
  if (kind != FileKind::Folder) return;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(cache, error)) {
    if (entry.is_symlink(error)) removeFile(entry.path());
  }
}

}  // namespace

std::string cachePathOf(std::string_view outputRoot, std::string_view name) {
  return joinPath(outputRoot, cat(kStateFolderName, "/cache/", name));
}

State::State(const std::string& outputRoot)
    : outputRoot_(outputRoot), folder_(joinPath(outputRoot, kStateFolderName)) {
  const FileKind kind = inspectWithoutFollowing(folder_).kind;
  if (kind == FileKind::Missing) return;
  if (kind != FileKind::Folder) fail("this must be a folder, not a file or a link", folder_);
  const std::string path = joinPath(folder_, "state");
  existed_ = isFile(path);
  if (existed_) {
    loaded_ = mapFile(path);
    load();
  }
  const std::string journal = joinPath(folder_, "journal");
  recovered_ = inspectWithoutFollowing(journal).kind != FileKind::Missing;
  if (isFile(journal)) replay(readFile(journal, kLargestState));
}

State::~State() { closeJournal(); }

void State::load() {
  uint64_t version = 0;
  const auto damage = failureOf([&] {
    const std::string_view bytes = loaded_->getBuffer();
    if (!bytes.starts_with(kSignature)) fail("not a state file");
    Unpacker file(bytes.substr(kSignature.size()));
    version = file.number();
    Unpacker in = readChecksummed(file);
    wasTranslatedByOtherTool = in.number() != 0;
    for (uint64_t left = in.number(); left > 0; --left)
      createdFolders.emplace(unpackInsidePath(in));
    records.load(in);
  });
  if (version > kFormatVersion)
    fail(cat("written by a newer hipify-cpp (state format ", version, "); use that version"),
         folder_);
  damaged_ = damage.has_value();
  if (damaged_) {
    forget();
    createdFolders.clear();
  }
}

void State::replay(std::string_view journal) {
  // A kill may tear the last entry, whose change was then never begun.
  for (Unpacker file(journal); !file.atEnd();) {
    const auto torn = failureOf([&] {
      Unpacker in = readChecksummed(file);
      if (in.number() == kFolderEntry) {
        createdFolders.emplace(unpackInsidePath(in));
        return;
      }
      Record record = Record::unpack(in);
      const std::string path = joinPath(outputRoot_, record.output);
      staleTemporaries_.push_back(temporaryPathFor(path));
      record.fingerprint = 0;
      const auto written = guarded([&] { return hashOf(readFile(path, 2 * kMaxSourceBytes)); });
      if (written && *written == record.outputHash) records.put(record.packed());
    });
    if (torn) return;
  }
}

void State::forget() {
  records = {};
  loaded_.reset();
}

void State::beginWriting() {
  for (const std::string& temporary : staleTemporaries_) {
    if (isWithin(realPath(folderOf(temporary)), outputRoot_)) removeFile(temporary);
  }
  removeLinksFromCache(joinPath(folder_, "cache"));
  if (existed_ && !recovered_ && !damaged_) return;
  makeFolders(folder_);
  writeAtomically(joinPath(folder_, ".gitignore"), "*\n");
  save(true);
}

void State::append(const std::string& entry) {
  const std::string path = joinPath(folder_, "journal");
  std::unique_lock lock(mutex_);
  if (journal_ < 0)
    journal_ = ::open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | O_NOFOLLOW, 0666);
  const int journal = journal_;
  // O_APPEND keeps the entries whole, and to sleep on the lock costs more than the write.
  lock.unlock();
  if (journalError_ == 0) {
    const ssize_t written = journal < 0 ? -1 : ::write(journal, entry.data(), entry.size());
    if (written != ssize_t(entry.size())) journalError_ = written < 0 ? errno : ENOSPC;
  }
  if (journalError_ != 0)
    fail("cannot write: " + std::generic_category().message(journalError_), path);
}

void State::journalFile(const Record& record) {
  append(withChecksum(Packer().number(kFileEntry).bytes() + record.packed()));
}

void State::journalFolder(const std::string& folder) {
  append(withChecksum(Packer().number(kFolderEntry).text(folder).bytes()));
  const std::lock_guard lock(mutex_);
  createdFolders.insert(folder);
}

void State::closeJournal() {
  if (journal_ >= 0) ::close(journal_);
  journal_ = -1;
}

void State::save(bool changed) {
  if (!changed && journal_ < 0) return;
  Packer opening;
  opening.number(wasTranslatedByOtherTool).number(createdFolders.size());
  for (const std::string& created : createdFolders) opening.text(created);
  writeAtomically(
      joinPath(folder_, "state"),
      withChecksum(cat(kSignature, Packer().number(kFormatVersion).bytes()),
                   opening.bytes().size() + records.packedSize(),
                   [&](std::string& bytes) { records.appendTo(bytes += opening.bytes()); }));
  closeJournal();
  removeFile(joinPath(folder_, "journal"));
}

void State::remove() {
  closeJournal();
  for (const char* name : {"journal", "state", "settings"}) {
    removeFile(temporaryPathFor(joinPath(folder_, name)));
    removeFile(joinPath(folder_, name));
  }
  removeFolderTree(joinPath(folder_, "cache"));
  removeFolderTree(joinPath(folder_, "originals"));
  std::error_code error;
  const std::string kept = joinPath(folder_, "kept");
  if (!isFolder(kept) || std::filesystem::is_empty(kept, error)) removeFolderTree(folder_);
}

}  // namespace hipify
