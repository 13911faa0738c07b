#include "support/file_access.h"

#include <algorithm>
#include <mutex>
#include <unordered_set>
#include <utility>

#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

thread_local const FileAccess* currentAccess = nullptr;

bool isWithinAny(const std::string& path, const std::vector<std::string>& roots) {
  return std::ranges::any_of(roots, [&](const std::string& root) { return isWithin(path, root); });
}

}  // namespace

struct FileAccess::Roots {
  std::optional<std::vector<std::string>> readable;
  std::string advice;
  std::mutex mutex;
  std::vector<std::string> writable;
  std::unordered_set<std::string> foldersFoundWritable;
};

FileAccess::FileAccess(std::optional<std::vector<std::string>> readable,
                       std::vector<std::string> writable, std::string advice)
    : roots_(std::make_shared<Roots>(std::move(readable), std::move(advice))) {
  roots_->writable = std::move(writable);
  for (std::string& root : roots_->writable) root = realPath(root);
  if (!roots_->readable) return;
  for (std::string& root : *roots_->readable) root = realPath(root);
  roots_->readable->insert(roots_->readable->end(), roots_->writable.begin(),
                           roots_->writable.end());
}

const FileAccess& FileAccess::current() {
  static const FileAccess kEverything;
  return currentAccess != nullptr ? *currentAccess : kEverything;
}

FileAccess FileAccess::readOnly() const {
  return roots_ ? FileAccess(roots_->readable, {}, roots_->advice)
                : FileAccess(std::nullopt, {}, {});
}

void FileAccess::expectReadable(const std::string& path) const {
  if (!roots_ || !roots_->readable) return;
  const std::string real = realPath(path);
  const std::lock_guard lock(roots_->mutex);
  if (!isWithinAny(real, *roots_->readable) && !isWithinAny(real, roots_->writable))
    fail(cat("this lies outside the folders that the run may read", roots_->advice), path);
}

void FileAccess::expectWritableFolder(const std::string& folder) const {
  if (!roots_) return;
  const std::lock_guard lock(roots_->mutex);
  if (roots_->foldersFoundWritable.contains(folder)) return;
  if (!isWithinAny(realPath(folder), roots_->writable))
    fail(cat("this lies outside the folders that the run may write", roots_->advice), folder);
  roots_->foldersFoundWritable.insert(folder);
}

void FileAccess::allow(const std::string& folder) const {
  if (!roots_) return;
  const std::lock_guard lock(roots_->mutex);
  roots_->writable.push_back(realPath(folder));
}

void FileAccess::revoke(const std::string& folder) const {
  if (!roots_) return;
  const std::lock_guard lock(roots_->mutex);
  std::erase(roots_->writable, realPath(folder));
  std::erase_if(roots_->foldersFoundWritable,
                [&](const std::string& found) { return isWithin(found, folder); });
}

AccessScope::AccessScope(FileAccess access)
    : access_(std::move(access)), outer_(std::exchange(currentAccess, &access_)) {}

AccessScope::~AccessScope() { currentAccess = outer_; }

}  // namespace hipify
