#pragma once

#include <cstddef>
#include <functional>
#include <optional>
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

/// How to run a program under hipify-emulate.
struct RunOptions {
  std::vector<std::string> arguments;
  std::string expectedOutput;  ///< A file with what it must print, as it did under CUDA.
  unsigned seconds = 300;      ///< For each run; 0 for no limit.
};

struct EmulatedRun {
  std::string architecture;
  unsigned lanes = 0;
  std::string problem;  ///< Such as "ended with status 70". Empty if it ended with status 0.
  std::string output;
  std::string errors;  ///< Source lines in it are those of the original files.
};

/// A line of standard output on which the runs, or they and the expected output, disagree.
struct OutputDifference {
  struct Version {
    std::string origin;               ///< An architecture, or "expected".
    std::optional<std::string> text;  ///< None if that output has ended.
  };
  size_t line = 0;
  std::vector<Version> versions;
};

struct VerifyOptions {
  std::string compiler;  ///< A path, or a name on PATH. Default: the profile says where to look.
  bool objects = false;  ///< Generate code too, which finds what the syntax check cannot.
  std::vector<std::string> compilerFlags;
  /// Receives each outcome as it arrives, from worker threads, one at a time.
  std::function<void(const Compilation&)> compiled;
  /// Asked before each file. After `true` the rest are left, and `translation.cancelled` is set.
  std::function<bool()> shouldStop;
  /// Build all sources into one program with hipify-emulate, and run it at 64 lanes and at 32.
  std::optional<RunOptions> run;
  /// Whether to compile a source, by its absolute path. With it, finding none is no error.
  std::function<bool(const std::string&)> selects;
};

struct VerifyResult {
  std::string compiler;
  std::vector<std::string> architectures;
  TreeResult translation;
  std::vector<Compilation> compilations;  ///< Ordered by source.
  std::vector<EmulatedRun> runs;
  std::vector<OutputDifference> differences;

  size_t passed() const;
  bool succeeded() const;
};

/// Translates and then compiles with the target's compiler. It needs no GPU. The translation goes
/// where `options` says, or to a temporary folder if they name neither an output nor `inPlace`.
Result<VerifyResult> verifyTree(const Options& options, const VerifyOptions& verify = {});

/// The compiler, the architectures, and each file's command, outcome and errors.
std::string toJson(const VerifyResult& result);

}  // namespace hipify
#pragma GCC visibility pop
