// Guesses which of a project's files an #include means when no search folder is known for it.
#pragma once

#include <string>
#include <vector>

#include <llvm/ADT/StringMap.h>

namespace hipify::semantic {

class HeaderIndex {
 public:
  // Keeps a reference to `paths`.
  explicit HeaderIndex(const std::vector<std::string>& paths);

  // The file whose path ends in `name` and lies closest to `from`; failing that, the template
  // (`name`.in) that the build would make it from. Empty if there is neither.
  [[nodiscard]] std::string find(llvm::StringRef name, llvm::StringRef from) const;

 private:
  [[nodiscard]] llvm::StringRef closest(llvm::StringRef name, llvm::StringRef from) const;

  llvm::StringMap<std::vector<llvm::StringRef>> byFileName_;
};

}  // namespace hipify::semantic
