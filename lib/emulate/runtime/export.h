#pragma once

#include "emulate/abi.h"

/// A function that emulated programs link against.
#define HIPIFY_EXPORT extern "C" __attribute__((visibility("default")))
