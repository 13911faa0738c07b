#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/file_access.h"

namespace hipify {

/// A new temporary folder, which goes with all its content. The current call may write there.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  std::string path(std::string_view name) const;
  /// Returns the path.
  std::string write(std::string_view name, std::string_view text) const;

 private:
  std::string path_;
  FileAccess access_ = FileAccess::current();
};

/// The absolute path of a program that is given by its path or is on PATH. Empty if there is none.
std::string findProgram(const std::string& name);

struct ProgramRun {
  int status = 0;       ///< Negative if the program did not start, or a signal ended it,
  std::string problem;  ///< which this then describes.
  std::string output;
  std::string errors;
};

/// `command[0]` is a path. No shell takes part. With no `seconds`, there is no limit.
ProgramRun runProgram(const std::vector<std::string>& command, std::string_view input = {},
                      unsigned seconds = 0);

}  // namespace hipify
