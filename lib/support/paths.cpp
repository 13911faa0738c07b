#include "support/paths.h"

#include <algorithm>
#include <cstring>

#include <llvm/ADT/SmallString.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

#include "support/failure.h"
#include "support/text.h"

namespace hipify {
namespace {

/// `rfind` looks at one byte at a time, and this runs many times for each file.
size_t lastSlashOf(std::string_view path) {
  const void* slash = path.empty() ? nullptr : ::memrchr(path.data(), '/', path.size());
  return slash == nullptr ? npos : static_cast<const char*>(slash) - path.data();
}

}  // namespace

std::string joinPath(std::string_view folder, std::string_view path) {
  if (folder.empty() || path.starts_with('/')) return std::string(path);
  if (path.empty()) return std::string(folder);
  std::string joined;
  joined.reserve(folder.size() + path.size() + 1);
  return std::move(joined.append(folder).append(folder.ends_with('/') ? "" : "/").append(path));
}

std::string normalPath(std::string_view path) {
  llvm::SmallString<256> normal(path);
  llvm::sys::path::remove_dots(normal, /*remove_dot_dot=*/true);
  return std::string(normal);
}

std::string absolutePath(std::string_view path) {
  llvm::SmallString<256> absolute(path);
  if (const auto error = llvm::sys::fs::make_absolute(absolute))
    fail("cannot find the working directory: " + error.message());
  return normalPath(absolute.str());
}

std::string_view folderOf(std::string_view path) {
  const size_t slash = lastSlashOf(path);
  return path.substr(0, slash == npos ? 0 : std::max<size_t>(slash, 1));
}

std::string_view fileNameOf(std::string_view path) { return path.substr(lastSlashOf(path) + 1); }

std::string_view extensionOf(std::string_view path) {
  const std::string_view name = fileNameOf(path);
  const size_t dot = name.rfind('.');
  return dot == npos || dot == 0 ? std::string_view() : name.substr(dot);
}

bool isWithin(std::string_view path, std::string_view folder) {
  if (folder.empty() || folder == "/") return true;
  return path.starts_with(folder) && (path.size() == folder.size() || path[folder.size()] == '/');
}

std::string relativePath(std::string_view path, std::string_view folder) {
  std::string up;
  for (; !isWithin(path, folder); folder = folderOf(folder)) up += "../";
  path.remove_prefix(std::min(folder.size(), path.size()));
  if (path.starts_with('/')) path.remove_prefix(1);
  if (path.empty() && !up.empty()) up.pop_back();
  return up.append(path);
}

std::string shortPath(std::string_view path, std::string_view folder) {
  const bool isBelow = path.starts_with('/') && path != folder && isWithin(path, folder);
  return isBelow ? relativePath(path, folder) : std::string(path);
}

bool staysInside(std::string_view path) {
  return !path.empty() && !path.starts_with('/') && path != ".." && !path.starts_with("../") &&
         !path.ends_with("/..") && path.find("/../") == npos && path.find('\0') == npos;
}

}  // namespace hipify
