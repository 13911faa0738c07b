// Textures and surfaces, as kernels see them.
#pragma once

#include <cstddef>

#include "emulate/abi.h"
#include "emulate/runtime/api.h"

namespace hipify::emulate {

/// As hipChannelFormatDesc.
struct ChannelFormat {
  enum class Kind : int { Signed, Unsigned, Float };

  int bits[4];
  Kind kind;

  size_t bytes() const { return (bits[0] + bits[1] + bits[2] + bits[3]) / 8; }
  size_t channels() const { return bytes() * 8 / bits[0]; }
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
};

Handles<Texture>& textures();

}  // namespace hipify::emulate
