#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "support/files.h"
#include "support/lazy.h"

namespace hipify {

/// Shows some files with other content than the disk has, and hides others. While an OverlayScope
/// is open, the functions of files.h and walks see the result. Paths given to it are real paths.
class FileOverlay {
 public:
  /// `read` is called at most once, when the content is needed.
  void replace(const std::string& path, std::function<std::string()> read);
  void hide(const std::string& path);

  /// Null if no scope is open.
  static const FileOverlay* current();

  /// Nothing where the disk decides. A replaced file's size is not filled in.
  std::optional<FileInfo> inspect(const std::string& path, bool followsLink) const;
  /// Null unless the file is replaced.
  const std::string* contentOf(const std::string& path, bool followsLink) const;
  /// The entries of a folder that the overlay decides. Hidden ones are `Missing`.
  std::map<std::string, FileKind> entriesOf(const std::string& folder) const;

 private:
  void add(const std::string& path, FileKind kind);
  std::optional<std::string> keyOf(const std::string& path, bool followsLink) const;

  std::map<std::string, FileKind> kinds_;
  std::map<std::string, std::unique_ptr<Lazy<std::string>>> contents_;
  std::set<std::string, std::less<>> names_;  // Spares resolving the links in most paths.
};

/// Makes `overlay` the current one of this thread, and of the work that it hands to `parallelFor`.
class OverlayScope {
 public:
  explicit OverlayScope(const FileOverlay* overlay);
  ~OverlayScope();
  OverlayScope(const OverlayScope&) = delete;
  OverlayScope& operator=(const OverlayScope&) = delete;

 private:
  const FileOverlay* outer_;
};

}  // namespace hipify
