#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "hipify/finding.h"
#include "hipify/options.h"
#include "hipify/result.h"

#pragma GCC visibility push(default)
namespace hipify {

/// What stands in for nvcc, and where its messages go. docs/nvcc.md describes the whole.
struct NvccOptions {
  std::string target = "rocm";
  std::vector<std::string> architectures;  ///< Of the target. Default: the profile's.
  std::string compiler;                    ///< A path or a name. Default: the installed one.
  std::string toolkit;                     ///< A folder that `writeToolkit` made, if any.
  bool colors = false;

  std::function<void(std::string_view)> printOutput = [](std::string_view) {};
  std::function<void(std::string_view)> printErrors = [](std::string_view) {};
  std::function<void(const Finding&)> report = [](const Finding&) {};
  /// The source that the file name `-` stands for.
  std::function<std::string()> readInput = [] { return std::string(); };
};

struct NvccResult {
  int status = 0;                         ///< Of the step that failed, which has said why.
  std::vector<std::string> programToRun;  ///< The command that `-run` asks the caller to start.
};

/// Does what nvcc does with these arguments, for the target. No source is changed.
Result<NvccResult> runNvcc(const std::vector<std::string>& arguments, const NvccOptions& options);

struct ToolkitOptions {
  std::string folder;
  std::string compiler;  ///< The default for the toolkit's nvcc, as are the options' architectures.
  std::string program;   ///< hipify-nvcc. Default: the one beside this program, or on PATH.
};

struct ToolkitResult {
  std::string folder;                 ///< Absolute.
  std::vector<std::string> warnings;  ///< A sentence for each thing that will not work.
};

/// Writes a folder shaped like a CUDA toolkit. It must be new, empty or such a toolkit.
Result<ToolkitResult> writeToolkit(const Options& options, const ToolkitOptions& toolkit);

}  // namespace hipify
#pragma GCC visibility pop
