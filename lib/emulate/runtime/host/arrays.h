#pragma once

#include "emulate/runtime/device/images.h"
#include "emulate/runtime/host/copies.h"

namespace hipify::emulate {

/// The memory of a texture or a surface.
struct Array {
  Image image;
  /// As the program gave them.
  Extent extent;
  unsigned flags;
};

Array& arrayAt(const Array* handle);

}  // namespace hipify::emulate
