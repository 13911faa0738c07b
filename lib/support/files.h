#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "support/limits.h"

namespace hipify {

// What cannot be done throws a Failure that names the file and the cause. That includes reading
// or writing what the current FileAccess does not allow. Reads see the current FileOverlay.

enum class FileKind { Missing, Regular, Folder, Link, Other };

struct FileInfo {
  FileKind kind = FileKind::Missing;
  unsigned mode = 0;
  uint64_t size = 0;
  uint64_t stamp = 0;     ///< Differs after any write to, or replacement of, the file.
  int64_t changedAt = 0;  ///< Nanoseconds since the epoch.
  unsigned owner = 0;
};

FileInfo inspect(const std::string& path);
FileInfo inspectWithoutFollowing(const std::string& path);
inline bool isFile(const std::string& path) { return inspect(path).kind == FileKind::Regular; }
inline bool isFolder(const std::string& path) { return inspect(path).kind == FileKind::Folder; }

/// Absolute and free of links. The path need not exist.
std::string realPath(std::string_view path);
/// The real path of a link. Any other path stays as it is.
std::string linkTargetOf(const std::string& path);

/// The bytes of a regular file. `info` receives its state from before the read.
std::string readFile(const std::string& path, size_t limit = kMaxSourceBytes,
                     FileInfo* info = nullptr);
/// The same for a source, but nothing if the path is that of a link.
std::optional<std::string> readUnlessLink(const std::string& path, FileInfo& info);

/// A table, profile or script: without a byte order mark, and refused if it is UTF-16.
std::string readDataFile(const std::string& path, size_t limit = kMaxDataFileBytes);

bool isUtf16(std::string_view bytes);

/// Whether a write must outlast a power failure before the next one begins.
enum class Flush : bool { No, Yes };

/// Replaces the file through `temporaryPathFor(path)`, so that it is wholly old or wholly new.
/// With no `mode`, the umask decides. With `stampRead`, the file keeps its owner, and is left as
/// it is if it has changed since it was read.
void writeAtomically(const std::string& path, std::string_view bytes,
                     std::optional<unsigned> mode = {}, std::optional<uint64_t> stampRead = {},
                     Flush flush = Flush::No);

inline constexpr std::string_view kTemporaryPrefix = ".hipify-tmp-";

/// Always the same for one path, so that what a killed run left behind can be found.
std::string temporaryPathFor(std::string_view path);

void makeFolders(const std::string& path);
/// Flushes the entries of `folder`, and of each above it up to `top`, to disk.
void flushFolders(std::string_view folder, std::string_view top);
/// A missing file is no error.
void removeFile(const std::string& path);

/// Removes a folder and its content, without following links.
void removeFolderTree(const std::string& path);

/// The value of an environment variable; empty if it is not set.
std::string environmentVariable(const std::string& name);

}  // namespace hipify
