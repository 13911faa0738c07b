#include "support/file_overlay.h"

#include <utility>

#include <llvm/Support/FileSystem.h>

#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

thread_local const FileOverlay* currentOverlay = nullptr;

}  // namespace

void FileOverlay::add(const std::string& path, FileKind kind) {
  kinds_[path] = kind;
  names_.emplace(fileNameOf(path));
}

void FileOverlay::replace(const std::string& path, std::function<std::string()> read) {
  add(path, FileKind::Regular);
  contents_[path] = std::make_unique<Lazy<std::string>>(std::move(read));
  for (std::string folder(folderOf(path)); !llvm::sys::fs::is_directory(folder);
       folder = std::string(folderOf(folder)))
    add(folder, FileKind::Folder);
}

void FileOverlay::hide(const std::string& path) {
  if (!kinds_.contains(path)) add(path, FileKind::Missing);
}

const FileOverlay* FileOverlay::current() { return currentOverlay; }

std::optional<std::string> FileOverlay::keyOf(const std::string& path, bool followsLink) const {
  const std::string_view name = fileNameOf(path);
  if (names_.contains(name)) {
    std::string key = joinPath(realPath(joinPath(folderOf(path), ".")), name);
    if (kinds_.contains(key)) return key;
  }
  const bool leadsElsewhere = name.empty() || name == "." || name == ".." ||
                              (followsLink && llvm::sys::fs::is_symlink_file(path));
  if (path.empty() || !leadsElsewhere) return std::nullopt;
  std::string key = realPath(path);
  return kinds_.contains(key) ? std::optional(std::move(key)) : std::nullopt;
}

std::optional<FileInfo> FileOverlay::inspect(const std::string& path, bool followsLink) const {
  const auto key = keyOf(path, followsLink);
  if (!key) return std::nullopt;
  return FileInfo{.kind = kinds_.at(*key), .stamp = hashOf(*key)};
}

const std::string* FileOverlay::contentOf(const std::string& path, bool followsLink) const {
  const auto key = keyOf(path, followsLink);
  return key && contents_.contains(*key) ? &**contents_.at(*key) : nullptr;
}

std::map<std::string, FileKind> FileOverlay::entriesOf(const std::string& folder) const {
  const std::string real = realPath(folder);
  const std::string prefix = real.ends_with('/') ? real : real + '/';
  std::map<std::string, FileKind> entries;
  for (auto entry = kinds_.lower_bound(prefix);
       entry != kinds_.end() && entry->first.starts_with(prefix); ++entry) {
    if (entry->first.find('/', prefix.size()) == npos)
      entries.emplace(entry->first.substr(prefix.size()), entry->second);
  }
  return entries;
}

OverlayScope::OverlayScope(const FileOverlay* overlay)
    : outer_(std::exchange(currentOverlay, overlay)) {}

OverlayScope::~OverlayScope() { currentOverlay = outer_; }

}  // namespace hipify
