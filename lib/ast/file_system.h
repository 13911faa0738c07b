// The files that Clang sees: the disk, the driver's texts over it, stand-ins for CUDA's headers,
// and a last search folder that holds whatever the project has under the name asked for.
#pragma once

#include <llvm/Support/VirtualFileSystem.h>

#include "semantic/protocol.h"

namespace hipify::ast {

// No folder on disk has this name.
inline constexpr llvm::StringLiteral kVirtualRoot = "/<hipify-cpp>/";

llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> makeFileSystem(const semantic::Setup& setup,
                                                               const std::string& mainFile,
                                                               semantic::Response& response);

// The flags that make Clang use it. `withPrelude` includes what nvcc includes unasked.
semantic::Strings fileSystemFlags(const semantic::Setup& setup, bool withPrelude);

}  // namespace hipify::ast
