// The program's kernels and device variables, as its constructors registered them.
#pragma once

#include "emulate/abi.h"

namespace hipify::emulate {

/// A module that stands for the GPU: all were built for the same one.
const abi::Module& gpu();

/// These take the address by which the host knows a kernel or a variable, and may give null.
const abi::Kernel* findKernel(const void* handle);
const abi::Symbol* findVariable(const void* handle);

bool isDeviceFunction(const void* address);

}  // namespace hipify::emulate
