#pragma once

#include <string>

#include "driver/invocation.h"
#include "hipify/nvcc.h"
#include "nvcc/option_table.h"
#include "support/programs.h"
#include "target/toolchain.h"

namespace hipify::driver {

/// Ends a build whose failed step has already said why.
struct StepFailure {
  int status;
};

/// What the steps of one command share.
class Session {
 public:
  Session(const Words& arguments, const NvccOptions& given);

  /// The options that translate the sources near `source`: those of the hipify-cpp.yaml above it.
  Options optionsFor(const std::string& source) const;
  /// The folders and macros that the hipify-cpp.yaml of `chosen` names.
  CompileFlags flagsOfSettings(const Options& chosen) const;
  Toolchain toolchainFor(const Settings& settings) const;

  /// Prints the command under -v, and under -dryrun does no more.
  ProgramRun attempt(Words command) const;
  /// Passes on what the program said, and throws a StepFailure unless it succeeded.
  void expectSuccess(const ProgramRun& run) const;
  void run(const Words& command) const { expectSuccess(attempt(command)); }
  void warn(const std::string& message) const;
  /// Prints a line as `nvcc -v` does, if that was asked for.
  void trace(const std::string& line) const;
  bool isDryRun() const { return invocation.has("dryrun"); }
  bool isTraced() const { return isDryRun() || invocation.has("verbose"); }

  /// A new one in a temporary folder.
  std::string temporaryPath(std::string_view name) const;

  const NvccOptions& options;
  const Options project;  ///< For the first source.
  const Settings settings;
  const nvcc::OptionTable table;
  const Invocation invocation;
  /// How hipify-nvcc drives the target's compiler: `driver` of parts/nvcc.TARGET.yaml.
  const Node& facts;

 private:
  ScratchFolder scratch_;
  mutable size_t temporaries_ = 0;
};

/// The hipify-cpp.yaml of what `Session::optionsFor` gave. It need not exist.
std::string configOf(const Options& options);

/// As a POSIX shell reads it back.
std::string shellWord(const std::string& word);

bool isEmulator(const Toolchain& toolchain);
/// The folders of the installation that hold its libraries, unless the linker searches them anyway.
Words libraryFolders(const Toolchain& toolchain, const Node& facts);

}  // namespace hipify::driver
