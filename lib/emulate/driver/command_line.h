#pragma once

#include <optional>
#include <string>
#include <vector>

namespace hipify::emulate {

enum class Language { Hip, Cxx, C, Linker };

/// A file, or a flag whose position among the linker's files matters.
struct Input {
  std::string text;
  Language language;
};

/// A compiler's command line, sorted by who needs each part.
struct CommandLine {
  std::vector<Input> inputs;
  std::vector<std::string> compilerFlags;
  /// -MD and its like, which only one of the two halves of a source file may obey.
  std::vector<std::string> dependencyFlags;
  /// Those that Clang needs again when it links.
  std::vector<std::string> linkerFlags;
  /// -print-targets and its like, by which a build system learns about the compiler.
  std::vector<std::string> questions;
  std::string output;
  std::string architecture;
  std::string rocm;
  std::string deviceLibraries;
  /// Of device code. Clang's default there is not its default for the host.
  std::string optimization = "O3";
  /// For each block, in place of what the GPU has.
  std::optional<unsigned> sharedBytes;
  bool links = true;
  /// The objects go into an archive, and after them their linked device code.
  bool makesArchive = false;
  /// -E, -M or -fsyntax-only, for which there is nothing to emulate.
  bool stopsBeforeCode = false;
  bool relocatable = false;
  bool forcesWave64 = false;
  bool debugInfo = false;
  bool verbose = false;
  bool printsRuntime = false;
  bool help = false;
  bool version = false;
};

/// Throws Failure.
CommandLine parseCommandLine(const std::vector<std::string>& words);

}  // namespace hipify::emulate
