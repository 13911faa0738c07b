// What build tools ask of nvcc before they trust it.
#pragma once

#include <string>

#include "driver/session.h"

namespace hipify::driver {

/// The release of CUDA that ported code sees.
struct CudaRelease {
  explicit CudaRelease(const std::string& target);
  std::string brief;  ///< `12.0`
  std::string full;   ///< `12.0.140`
};

/// What --version, --help or a list of GPUs prints. Empty if the command asks for none of them.
std::string answerToQuery(const Session& session);

/// CMake runs a program to learn what `native` means, but ported code sees one GPU whatever the
/// machine has. In place of that program, this gives one that names that GPU and needs no runtime.
Invocation::Input withProbeAnswered(const Session& session, const Invocation::Input& source);

/// The lines of `nvcc -v` from which CMake learns where the toolkit is,
void traceToolkit(const Session& session);
/// and how the host's compiler links a program.
void traceHostLink(const Session& session);

/// Below the toolkit: the libraries that take the place of the target's under the emulator.
inline constexpr std::string_view kEmulatedLibraries = "lib64/emulated";

}  // namespace hipify::driver
