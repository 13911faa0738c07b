#pragma once

#include <memory>
#include <string>
#include <vector>

#include <llvm/Support/MemoryBuffer.h>

namespace hipify::emulate {

using Words = std::vector<std::string>;

inline Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

/// Throws Failure.
std::unique_ptr<llvm::MemoryBuffer> readFile(const std::string& path);

/// The temporary files of one build, and the programs that it runs. Methods throw Failure.
class Workspace {
 public:
  explicit Workspace(bool showsCommands);
  ~Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  /// A path that has not been given before, and ends with `name`.
  std::string newPath(llvm::StringRef name);
  std::string write(llvm::StringRef name, llvm::StringRef text);
  /// Drops the lines of a dependency file that name a temporary file.
  void removeOwnFilesFrom(const std::string& dependencyFile) const;

  void run(const Words& command) const;
  /// Keeps what the program says on standard error, and tells whether it succeeded.
  bool attempt(const Words& command, std::string& errors);

 private:
  bool execute(const Words& command, const std::string& errorFile) const;

  std::string folder_;
  unsigned paths_ = 0;
  bool showsCommands_;
};

}  // namespace hipify::emulate
