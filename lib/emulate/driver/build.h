#pragma once

#include "emulate/driver/command_line.h"

namespace hipify::emulate {

/// Compiles, and links unless told not to. Throws Failure.
void build(const CommandLine& line);

}  // namespace hipify::emulate
