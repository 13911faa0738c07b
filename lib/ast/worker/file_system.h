// The files that Clang sees: the disk, the driver's texts over it, stand-ins for CUDA's headers,
// and a last search folder that holds whatever the project has under the name asked for.
#pragma once

#include <llvm/Support/VirtualFileSystem.h>

#include "ast/protocol.h"

namespace hipify::ast::worker {

// No folder on disk has this name.
inline constexpr llvm::StringLiteral kVirtualRoot = "/<hipify-cpp>/";

llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> makeFileSystem(const Setup& setup,
                                                               const std::string& mainFile,
                                                               Response& response);

// The flags that make Clang use it. `withPrelude` includes what nvcc includes unasked.
Strings fileSystemFlags(const Setup& setup, bool withPrelude);

// The flags that let an include be guessed when no folder holds it.
Strings guessingFlags();

}  // namespace hipify::ast::worker
