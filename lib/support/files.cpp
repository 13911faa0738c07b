#include "support/files.h"

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <system_error>
#include <tuple>

#include <fcntl.h>
#include <llvm/ADT/ScopeExit.h>
#include <llvm/ADT/SmallString.h>
#include <llvm/Support/FileSystem.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/failure.h"
#include "support/file_access.h"
#include "support/file_overlay.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

[[noreturn]] void failWithErrno(std::string_view action, const std::string& path) {
  fail(cat("cannot ", action, ": ", std::generic_category().message(errno)), path);
}

FileKind kindOf(mode_t mode) {
  if (S_ISREG(mode)) return FileKind::Regular;
  if (S_ISDIR(mode)) return FileKind::Folder;
  return S_ISLNK(mode) ? FileKind::Link : FileKind::Other;
}

// LLVM's file_status lacks the change time, the one time that tools cannot set back.
FileInfo infoOf(const struct stat& status) {
  const auto nanoseconds = [](timespec time) { return time.tv_sec * 1'000'000'000 + time.tv_nsec; };
  FileInfo info{kindOf(status.st_mode), status.st_mode & 07777U, uint64_t(status.st_size)};
  info.owner = status.st_uid;
  info.changedAt = nanoseconds(status.st_ctim);
  info.stamp = mixHash(mixHash(mixHash(status.st_ino, info.size), nanoseconds(status.st_mtim)),
                       info.changedAt);
  return info;
}

void succeedUnchangedFile(const std::string& successor, const std::string& path, uint64_t stamp) {
  struct stat status{};
  if (::lstat(path.c_str(), &status) != 0 || infoOf(status).stamp != stamp)
    fail("changed during the run, and was left as it is; run again", path);
  // As far as we may: builds in containers often run as root on a user's files.
  if (status.st_uid != ::geteuid() || status.st_gid != ::getegid())
    std::ignore = ::lchown(successor.c_str(), status.st_uid, status.st_gid);
}

std::optional<FileInfo> inspectOverlay(const std::string& path, bool followsLink) {
  const FileOverlay* overlay = FileOverlay::current();
  return overlay == nullptr ? std::nullopt : overlay->inspect(path, followsLink);
}

void expectWithinLimit(size_t size, size_t limit, const std::string& path) {
  if (size > limit) fail(cat("larger than the limit of ", limit >> 20, " MB"), path);
}

/// Nothing where the disk decides.
std::optional<std::string> readOverlay(const std::string& path, bool followsLink, size_t limit,
                                       FileInfo* info) {
  const auto shown = inspectOverlay(path, followsLink);
  if (!shown) return std::nullopt;
  const std::string* bytes = FileOverlay::current()->contentOf(path, followsLink);
  if (bytes == nullptr) fail("cannot read: no such file", path);
  expectWithinLimit(bytes->size(), limit, path);
  if (info != nullptr) *info = *shown;
  return *bytes;
}

int openForReading(const std::string& path, int flags = 0) {
  // O_NONBLOCK: opening a FIFO must not wait for a writer.
  return ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | flags);
}

/// A link at the path itself is replaced or removed, never followed, so its folder decides.
void expectWritable(const std::string& path) {
  FileAccess::current().expectWritableFolder(joinPath(folderOf(path), "."));
}

/// EINVAL: the file system has no such operation.
bool flushToDisk(int file) { return ::fsync(file) == 0 || errno == EINVAL; }

std::string readAndClose(int file, const std::string& path, size_t limit, FileInfo* info) {
  if (file < 0) failWithErrno("read", path);
  const auto closer = llvm::make_scope_exit([&] { ::close(file); });
  struct stat status{};
  if (::fstat(file, &status) != 0) failWithErrno("read", path);
  if (!S_ISREG(status.st_mode)) fail("cannot read: not a regular file", path);
  expectWithinLimit(status.st_size, limit, path);
  if (info != nullptr) *info = infoOf(status);

  std::string bytes(status.st_size, '\0');
  for (size_t done = 0; done < bytes.size();) {
    const ssize_t count = ::read(file, bytes.data() + done, bytes.size() - done);
    if (count < 0) failWithErrno("read", path);
    if (count == 0) fail("changed while it was being read", path);
    done += count;
  }
  return bytes;
}

}  // namespace

FileInfo inspect(const std::string& path) {
  if (const auto shown = inspectOverlay(path, true)) return *shown;
  struct stat status{};
  return ::stat(path.c_str(), &status) == 0 ? infoOf(status) : FileInfo{};
}

FileInfo inspectWithoutFollowing(const std::string& path) {
  if (const auto shown = inspectOverlay(path, false)) return *shown;
  struct stat status{};
  return ::lstat(path.c_str(), &status) == 0 ? infoOf(status) : FileInfo{};
}

std::string realPath(std::string_view path) {
  llvm::SmallString<256> real;
  if (!llvm::sys::fs::real_path(llvm::StringRef(path), real)) return std::string(real);
  if (path.empty() || path == "." || path == "/") return absolutePath(path);
  // `..` counts from where a link leads, and may lead back from a missing folder to a link.
  const std::string joined = normalPath(joinPath(realPath(folderOf(path)), fileNameOf(path)));
  return joined == path || llvm::sys::fs::real_path(joined, real) ? joined : std::string(real);
}

std::string linkTargetOf(const std::string& path) {
  return inspectWithoutFollowing(path).kind == FileKind::Link ? realPath(path) : path;
}

std::string readFile(const std::string& path, size_t limit, FileInfo* info) {
  FileAccess::current().expectReadable(path);
  if (auto bytes = readOverlay(path, true, limit, info)) return std::move(*bytes);
  return readAndClose(openForReading(path), path, limit, info);
}

std::optional<std::string> readUnlessLink(const std::string& path, FileInfo& info) {
  FileAccess::current().expectReadable(path);
  if (auto bytes = readOverlay(path, false, kMaxSourceBytes, &info)) return bytes;
  const int file = openForReading(path, O_NOFOLLOW);
  if (file < 0 && errno == ELOOP) return std::nullopt;
  return readAndClose(file, path, kMaxSourceBytes, &info);
}

bool isUtf16(std::string_view bytes) {
  return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

std::string readDataFile(const std::string& path, size_t limit) {
  std::string bytes = readFile(path, limit);
  if (isUtf16(bytes)) fail("saved as UTF-16; save it as UTF-8", path);
  if (bytes.starts_with(kByteOrderMark)) bytes.erase(0, kByteOrderMark.size());
  return bytes;
}

std::string temporaryPathFor(std::string_view path) {
  return joinPath(folderOf(path), cat(kTemporaryPrefix, hexadecimal(hashOf(fileNameOf(path)))));
}

void writeAtomically(const std::string& path, std::string_view bytes, std::optional<unsigned> mode,
                     std::optional<uint64_t> stampRead, Flush flush) {
  expectWritable(path);
  const std::string temporary = temporaryPathFor(path);
  // O_EXCL: never write through a link that stands at the temporary name.
  const auto create = [&] {
    return ::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode.value_or(0666));
  };
  int file = create();
  if (file < 0 && errno == EEXIST && ::unlink(temporary.c_str()) == 0) file = create();
  if (file < 0) failWithErrno("write", path);
  auto discard = llvm::make_scope_exit([&] { ::unlink(temporary.c_str()); });

  // A replaced file keeps its mode exactly. A new one is subject to the umask.
  bool good = !mode || !stampRead || ::fchmod(file, *mode) == 0;
  while (good && !bytes.empty()) {
    const ssize_t count = ::write(file, bytes.data(), bytes.size());
    good = count > 0;
    if (good) bytes.remove_prefix(count);
  }
  good = good && (flush == Flush::No || flushToDisk(file));
  if (::close(file) != 0 || !good) failWithErrno("write", path);
  if (stampRead) succeedUnchangedFile(temporary, path, *stampRead);
  if (::rename(temporary.c_str(), path.c_str()) != 0) failWithErrno("write", path);
  discard.release();
  if (flush == Flush::Yes) flushFolders(folderOf(path), folderOf(path));
}

void makeFolders(const std::string& path) {
  using llvm::sys::fs::perms;
  const std::string real = realPath(path);
  FileAccess::current().expectWritableFolder(real);
  if (const auto error = llvm::sys::fs::create_directories(real, true, perms::all_all)) {
    fail("cannot create the folder: " + error.message(), path);
  }
}

void flushFolders(std::string_view folder, std::string_view top) {
  const std::string path = joinPath(folder, ".");
  const int file = ::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (file < 0) failWithErrno("flush", std::string(folder));
  const auto closer = llvm::make_scope_exit([&] { ::close(file); });
  if (!flushToDisk(file)) failWithErrno("flush", std::string(folder));
  if (folder.size() > top.size()) flushFolders(folderOf(folder), top);
}

void removeFile(const std::string& path) {
  expectWritable(path);
  if (::unlink(path.c_str()) != 0 && errno != ENOENT) failWithErrno("remove", path);
}

void removeFolderTree(const std::string& path) {
  expectWritable(path);
  std::error_code error;
  std::filesystem::remove_all(path, error);
  if (error) fail("cannot remove: " + error.message(), path);
}

std::string environmentVariable(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  return value == nullptr ? "" : value;
}

}  // namespace hipify
