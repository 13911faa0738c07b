// Textures and surfaces, as kernels see them.
#pragma once

#include <cstddef>
#include <cstdint>

#include "emulate/abi.h"
#include "emulate/runtime/api.h"

namespace hipify::emulate {

/// As hipChannelFormatDesc.
struct ChannelFormat {
  enum class Kind : int { Signed, Unsigned, Float };

  int bits[4];
  Kind kind;

  size_t bytes() const { return (bits[0] + bits[1] + bits[2] + bits[3]) / 8; }
  size_t channels() const { return 1 + (bits[1] != 0) + 2 * (bits[2] != 0); }
};

struct Image {
  abi::ImageShape shape;
  ChannelFormat format;
  char* memory;
  /// In elements, and at least 1. Layers and faces count along the last axis.
  size_t size[3];
  size_t pitch;
};

/// As hipTextureDesc.
struct Sampler {
  enum class Edge : int { Wrap, Clamp, Mirror, Border };

  Edge edges[3];
  int interpolates;
  int normalizesValues;
  int isSrgb;
  float border[4];
  int normalizesCoordinates;
};

/// What a texture object or a surface object points to.
struct Texture {
  Image image;
  Sampler sampler;
  /// The last launch in which its memory was found to be allocated.
  mutable uint64_t checkedInLaunch = 0;
};

Handles<Texture>& textures();

}  // namespace hipify::emulate
