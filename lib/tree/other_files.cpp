#include "tree/other_files.h"

#include <llvm/ADT/STLExtras.h>

#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"
#include "tree/tree_result.h"

namespace hipify {
namespace {

/// With a new date, make would take such a file for up to date.
bool holdsNvidiaCode(const std::string& path, const FileInfo& info) {
  constexpr unsigned kExecutable = 0111;
  const std::string_view extension = extensionOf(path);
  if ((info.mode & kExecutable) == 0 && extension != ".a" && extension != ".so") return false;
  const auto bytes = guarded([&] { return readFile(path); });
  return bytes && (bytes->starts_with("\177ELF") || bytes->starts_with("!<arch>")) &&
         containsAny(*bytes, {".nv_fatbin", "libcudart.so."});
}

}  // namespace

bool isProjectFolder(const std::string& folder) {
  return !isFile(joinPath(folder, "CMakeCache.txt")) || isFile(joinPath(folder, "CMakeLists.txt"));
}

bool isProjectFile(const std::string& path) {
  const std::string_view extension = extensionOf(path);
  // The dependencies of an object name its source by the old name.
  if (extension == ".d") return !isFile(path.substr(0, path.size() - 1) + 'o');
  return !llvm::is_contained({".o", ".cubin", ".fatbin"}, extension) &&
         !llvm::is_contained({".git", "CMakeCache.txt", "hipify-cpp.yaml"}, fileNameOf(path));
}

std::optional<Finding> obstacleToCarrying(const std::string& path) {
  const FileInfo info = inspect(path);
  if (info.size > kMaxSourceBytes) {
    return findingOf({cat("not carried over, since it is larger than ", kMaxSourceBytes >> 20,
                          " MiB; copy it if the port needs it"),
                      path},
                     Level::Warning);
  }
  if (holdsNvidiaCode(path, info))
    return findingOf({"not carried over, since it was built for CUDA", path}, Level::Warning);
  return std::nullopt;
}

}  // namespace hipify
