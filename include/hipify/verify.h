#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "hipify/finding.h"
#include "hipify/options.h"
#include "hipify/result.h"
#include "hipify/translate.h"

#pragma GCC visibility push(default)
namespace hipify {

/// The outcome of compiling one translated file.
struct Compilation {
  std::string source;  ///< The original, usable from the working directory.
  std::vector<std::string> command;
  bool passed = false;
  std::vector<Finding> errors;  ///< Positions refer to the original files.
};

struct VerifyOptions {
  std::string compiler;  ///< A path, or a name on PATH. Default: the profile says where to look.
  bool objects = false;  ///< Generate code too, which finds what the syntax check cannot.
  std::vector<std::string> compilerFlags;
  /// Receives each outcome as it arrives, from worker threads, one at a time.
  std::function<void(const Compilation&)> compiled;
  /// Asked before each file. After `true` the rest are left, and `translation.cancelled` is set.
  std::function<bool()> shouldStop;
};

struct VerifyResult {
  std::string compiler;
  std::vector<std::string> architectures;
  TreeResult translation;
  std::vector<Compilation> compilations;  ///< Ordered by source.

  size_t passed() const;
  bool succeeded() const { return translation.succeeded() && passed() == compilations.size(); }
};

/// Translates and then compiles with the target's compiler. It needs no GPU. The translation goes
/// where `options` says, or to a temporary folder if they name neither an output nor `inPlace`.
Result<VerifyResult> verifyTree(const Options& options, const VerifyOptions& verify = {});

/// The compiler, the architectures, and each file's command, outcome and errors.
std::string toJson(const VerifyResult& result);

}  // namespace hipify
#pragma GCC visibility pop
