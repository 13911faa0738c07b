#include "tree/state.h"

#include <array>
#include <cerrno>
#include <filesystem>

#include <fcntl.h>
#include <unistd.h>

#include "support/failure.h"
#include "support/files.h"
#include "support/packing.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

constexpr std::string_view kSignature = "hipify-cpp state\n";
constexpr uint64_t kFormatVersion = 1;
constexpr size_t kLargestState = size_t{1} << 30;

enum JournalEntry : uint8_t { kFileEntry, kFolderEntry };

constexpr std::array kNumberFields = {
    &Record::scope,       &Record::fingerprint, &Record::sourceStamp, &Record::sourceHash,
    &Record::outputStamp, &Record::outputHash,  &Record::headersHash};
constexpr std::array kListFields = {&Record::headers, &Record::requiredSources,
                                    &Record::supportFiles};

void pack(Packer& out, const Record& record) {
  out.text(record.output).text(record.source).number(uint64_t(record.kind)).number(record.changed);
  for (const auto field : kNumberFields) out.number(record.*field);
  for (const auto field : kListFields) {
    out.number((record.*field).size());
    for (const std::string& path : record.*field) out.text(path);
  }
}

std::string unpackInsidePath(Unpacker& in) {
  const std::string_view path = in.text();
  if (!staysInside(path)) fail("a path leads out of the root");
  return std::string(path);
}

Record unpackRecord(Unpacker& in) {
  Record record{unpackInsidePath(in), std::string(in.text()), Record::Kind(in.number()),
                in.number() != 0};
  if (uint8_t(record.kind) > uint8_t(Record::Kind::Skipped)) fail("an unknown kind of record");
  for (const auto field : kNumberFields) record.*field = in.number();
  for (const auto field : kListFields) {
    for (uint64_t left = in.number(); left > 0; --left) (record.*field).emplace_back(in.text());
  }
  return record;
}

/// With a checksum, so that damage and a torn end are noticed.
std::string sealed(const Packer& content, std::string heading = {}) {
  const std::string& bytes = content.bytes();
  const std::string checksum = Packer().number(hashOf(bytes)).bytes();
  heading += Packer().number(bytes.size()).bytes();
  // The state of a large tree has megabytes, so it is copied only once.
  heading.reserve(heading.size() + bytes.size() + checksum.size());
  return std::move(heading.append(bytes).append(checksum));
}

Unpacker unseal(Unpacker& in) {
  const std::string_view content = in.text();
  if (in.number() != hashOf(content)) fail("the checksum is wrong");
  return Unpacker(content);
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

State::State(const std::string& outputRoot)
    : outputRoot_(outputRoot), folder_(joinPath(outputRoot, kStateFolderName)) {
  const FileKind kind = inspectWithoutFollowing(folder_).kind;
  if (kind == FileKind::Missing) return;
  if (kind != FileKind::Folder) fail("this must be a folder, not a file or a link", folder_);
  const std::string path = joinPath(folder_, "state");
  existed_ = isFile(path);
  if (existed_) load(readFile(path, kLargestState));
  const std::string journal = joinPath(folder_, "journal");
  recovered_ = inspectWithoutFollowing(journal).kind != FileKind::Missing;
  if (isFile(journal)) replay(readFile(journal, kLargestState));
}

State::~State() { closeJournal(); }

void State::load(std::string_view bytes) {
  uint64_t version = 0;
  const auto loaded = guarded([&] {
    if (!bytes.starts_with(kSignature)) fail("not a state file");
    Unpacker file(bytes.substr(kSignature.size()));
    version = file.number();
    Unpacker in = unseal(file);
    takenOver = in.number() != 0;
    for (uint64_t left = in.number(); left > 0; --left) createdFolders.insert(unpackInsidePath(in));
    while (!in.atEnd()) {
      Record record = unpackRecord(in);
      records.emplace(record.output, std::move(record));
    }
    return true;
  });
  if (version > kFormatVersion)
    fail(cat("written by a newer hipify-cpp (state format ", version, "); use that version"),
         folder_);
  damaged_ = !loaded;
  if (damaged_) {
    records.clear();
    createdFolders.clear();
  }
}

void State::replay(std::string_view journal) {
  // A kill may tear the last entry, whose change was then never begun.
  for (Unpacker file(journal); !file.atEnd();) {
    const auto whole = guarded([&] {
      Unpacker in = unseal(file);
      if (in.number() == kFolderEntry) return createdFolders.insert(unpackInsidePath(in)).second;
      Record record = unpackRecord(in);
      const std::string path = joinPath(outputRoot_, record.output);
      leftovers_.push_back(temporaryPathFor(path));
      record.fingerprint = 0;
      const auto written = guarded([&] { return hashOf(readFile(path)); });
      if (written && *written == record.outputHash) records[record.output] = record;
      return true;
    });
    if (!whole) return;
  }
}

void State::beginWriting() {
  for (const std::string& leftover : leftovers_) {
    if (isWithin(realPath(folderOf(leftover)), outputRoot_)) removeFile(leftover);
  }
  removeLinksFromCache(joinPath(folder_, "cache"));
  if (existed_ && !recovered_ && !damaged_) return;
  makeFolders(folder_);
  writeAtomically(joinPath(folder_, ".gitignore"), "*\n");
  save(true);
}

void State::append(const std::string& entry) {
  const std::string path = joinPath(folder_, "journal");
  const std::lock_guard lock(mutex_);
  if (journal_ < 0)
    journal_ = ::open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | O_NOFOLLOW, 0666);
  if (journalError_ == 0) {
    const ssize_t written = journal_ < 0 ? -1 : ::write(journal_, entry.data(), entry.size());
    if (written != ssize_t(entry.size())) journalError_ = written < 0 ? errno : ENOSPC;
  }
  if (journalError_ != 0)
    fail("cannot write: " + std::generic_category().message(journalError_), path);
}

void State::announceFile(const Record& record) {
  Packer entry;
  pack(entry.number(kFileEntry), record);
  append(sealed(entry));
}

void State::announceFolder(const std::string& folder) {
  append(sealed(Packer().number(kFolderEntry).text(folder)));
  const std::lock_guard lock(mutex_);
  createdFolders.insert(folder);
}

void State::closeJournal() {
  if (journal_ >= 0) ::close(journal_);
  journal_ = -1;
}

void State::save(bool changed) {
  if (!changed && journal_ < 0) return;
  Packer content;
  content.number(takenOver).number(createdFolders.size());
  for (const std::string& created : createdFolders) content.text(created);
  for (const auto& entry : records) pack(content, entry.second);
  writeAtomically(joinPath(folder_, "state"),
                  sealed(content, cat(kSignature, Packer().number(kFormatVersion).bytes())));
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
