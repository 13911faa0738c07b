#pragma once

#include <string_view>

namespace hipify {

/// The prefix of the LLVM that the programs were built with, if it is not the system's. Its Clang
/// is on no PATH, and may have its own headers of the C and C++ libraries, as conda-forge's does.
#ifdef HIPIFY_PRIVATE_LLVM
inline constexpr std::string_view kPrivateLlvm = HIPIFY_PRIVATE_LLVM;
#else
inline constexpr std::string_view kPrivateLlvm;
#endif

}  // namespace hipify
