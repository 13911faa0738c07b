// Stops a kernel that touches memory that is not the device's.
#pragma once

#include <cstdint>

namespace hipify::emulate {

/// Around each launch, on the thread that runs it.
void beginChecking();
void endChecking();

void checkRange(const char* where, const void* address, uint64_t size, bool writes);

}  // namespace hipify::emulate
