#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace hipify {

/// The files and folders that a call of the library may read and write. The functions of files.h
/// consult those of the current AccessScope, with links resolved. Copies share their state.
class FileAccess {
 public:
  /// Allows everything.
  FileAccess() = default;
  /// With no `readable`, every file may be read. What may be written may be read too. `advice`
  /// ends the message of a refusal.
  FileAccess(std::optional<std::vector<std::string>> readable, std::vector<std::string> writable,
             std::string advice);

  static const FileAccess& current();
  FileAccess readOnly() const;

  /// These throw a Failure that names the path.
  void expectReadable(const std::string& path) const;
  void expectWritableFolder(const std::string& folder) const;

  /// For a temporary folder that the call has made itself.
  void allow(const std::string& folder) const;
  void revoke(const std::string& folder) const;

 private:
  struct Roots;
  std::shared_ptr<Roots> roots_;
};

/// Makes `access` the current one of this thread, and of the work that it hands to `parallelFor`.
class AccessScope {
 public:
  explicit AccessScope(FileAccess access);
  ~AccessScope();
  AccessScope(const AccessScope&) = delete;
  AccessScope& operator=(const AccessScope&) = delete;

 private:
  FileAccess access_;
  const FileAccess* outer_;
};

}  // namespace hipify
