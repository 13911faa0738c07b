#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hipify/options.h"
#include "hipify/result.h"
#include "hipify/translate.h"

#pragma GCC visibility push(default)
namespace hipify {

/// The arguments of `hipify()` in PyTorch and in hipify_torch. docs/extensions.md describes them.
struct HipifyCall {
  std::string projectDirectory;
  std::string outputDirectory;  ///< Default: the project directory.
  /// Globs as for Python's `fnmatch`: absolute, or relative to the project directory.
  std::vector<std::string> includes = {"*"};
  std::vector<std::string> ignores;
  std::vector<std::string> headerIncludeDirs;
  std::vector<std::string> extraFiles;
  std::optional<std::vector<std::string>> extensions;
  std::optional<std::vector<std::string>> headerExtensions;
  std::string customMap;  ///< A JSON file.
  bool extraFilesOnly = false;
  bool isExtension = true;  ///< Otherwise the rules for PyTorch's own tree apply.
  bool outOfPlaceOnly = false;
  bool keepsLaunches = false;
};

/// Reads hipify_torch's JSON config.
Result<HipifyCall> readHipifyConfig(const std::string& path);

/// `options`, changed so that `translateTree` does what the call asks.
Options withHipifyCall(Options options, const HipifyCall& call);

/// hipify_torch's result file: for each source's absolute path, `hipified_path` and `status`.
std::string toResultFile(const TreeResult& result, const HipifyCall& call);

/// Writes that text to `path`, unless another kind of file is there.
std::optional<Error> writeResultFile(const std::string& path, const TreeResult& result,
                                     const HipifyCall& call);

}  // namespace hipify
#pragma GCC visibility pop
