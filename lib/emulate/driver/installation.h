// Where the things that a build needs are. Each function throws a Failure that says what to
// install.
#pragma once

#include <string>

namespace hipify::emulate {

/// A program of the LLVM release that the emulator was built with, which must read its bitcode.
std::string findLlvmTool(const std::string& name);

/// The shared library that emulated programs load.
std::string findRuntime();

/// The folder that holds include/hip. `chosen` comes from the command line, and may be empty.
std::string findRocm(const std::string& chosen);

std::string findDeviceLibraries(const std::string& chosen, const std::string& rocm);

}  // namespace hipify::emulate
