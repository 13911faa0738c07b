#include "emulate/runtime/device/images.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>

#include "emulate/runtime/device/checks.h"
#include "emulate/runtime/device/small_floats.h"
#include "emulate/runtime/device/wavefront.h"

namespace hipify::emulate {
namespace {

using Floats = float __attribute__((vector_size(16)));
using Integers = int32_t __attribute__((vector_size(16)));
using Index = std::array<int64_t, 3>;
using Shape = abi::ImageShape;
using Kind = ChannelFormat::Kind;
using Edge = Sampler::Edge;

const Texture& textureAt(const char* where, const Texture* handle) {
  const Texture* texture = textures().find(handle);
  if (!texture) {
    stopThread(where, "a texture or surface object that was destroyed or never created");
  }
  if (texture->checkedInLaunch != running.launch) {
    const Image& image = texture->image;
    const size_t rows = image.size[1] * image.size[2];
    checkRange(where, image.memory, (rows - 1) * image.pitch + image.size[0] * image.format.bytes(),
               false);
    texture->checkedInLaunch = running.launch;
  }
  return *texture;
}

/// ROCm's headers give layers of a surface as levels, and what the GPU then does is not documented.
const Texture& textureAt(const char* where, const Texture* handle, Shape shape, bool hasLevel) {
  const Texture& texture = textureAt(where, handle);
  if (hasLevel) stopThread(where, "a level of an image other than the first is not modelled");
  const auto plain = [](Shape it) { return it == Shape::Line ? Shape::Plane : it; };
  if (plain(shape) != plain(texture.image.shape)) {
    stopThread(where, "using a texture or surface as one of another shape is not modelled");
  }
  return texture;
}

/// Null outside the image.
char* elementAt(const Image& image, Index at) {
  for (int axis = 0; axis < 3; ++axis) {
    if (static_cast<size_t>(at[axis]) >= image.size[axis]) return nullptr;
  }
  return image.memory + (at[2] * image.size[1] + at[1]) * image.pitch +
         at[0] * image.format.bytes();
}

bool givesFloats(const Texture& texture) {
  return texture.image.format.kind == Kind::Float || texture.sampler.normalizesValues;
}

uint32_t wordAt(const char* bytes, int bits) {
  const auto as = [&](auto word) {
    std::memcpy(&word, bytes, sizeof word);
    return word;
  };
  if (bits == 32) return as(uint32_t{});
  return bits == 16 ? as(uint16_t{}) : as(uint8_t{});
}

/// Integers come back as their bits.
Floats read(const Texture& texture, Index at) {
  const ChannelFormat& format = texture.image.format;
  const char* element = elementAt(texture.image, at);
  Floats value{};
  if (!element) return value;
  value[3] = givesFloats(texture) ? 1.0F : std::bit_cast<float>(1);
  const int bits = format.bits[0];
  for (size_t channel = 0; channel < format.channels(); ++channel) {
    uint32_t word = wordAt(element + channel * (bits / 8), bits);
    if (format.kind == Kind::Signed)
      word = static_cast<int32_t>(word << (32 - bits)) >> (32 - bits);
    if (format.kind == Kind::Float && bits == 16) {
      value[channel] = fromHalf(word);
    } else if (format.kind != Kind::Float && texture.sampler.normalizesValues) {
      const float most = (1 << (bits - (format.kind == Kind::Signed))) - 1;
      value[channel] = std::max(static_cast<int32_t>(word) / most, -1.0F);
    } else {
      value[channel] = std::bit_cast<float>(word);
    }
  }
  return value;
}

int64_t within(int64_t index, int64_t size, Edge edge) {
  if (index >= 0 && index < size) return index;
  const auto modulo = [&](int64_t period) { return (index % period + period) % period; };
  switch (edge) {
    case Edge::Wrap:
      return modulo(size);
    case Edge::Mirror:
      return std::min(modulo(2 * size), 2 * size - 1 - modulo(2 * size));
    case Edge::Clamp:
      return std::clamp<int64_t>(index, 0, size - 1);
    case Edge::Border:
      break;
  }
  return index;
}

int64_t floorOf(double value) {
  const auto whole = static_cast<int64_t>(value);
  return whole - (whole > value);
}

/// The two elements along one axis that a coordinate lies between.
struct Span {
  int64_t ends[2] = {};
  float weight = 0;
};

/// The weight has eight bits, as in the texture units.
Span spanAt(const Texture& texture, int axis, float coordinate, bool interpolates) {
  const Sampler& sampler = texture.sampler;
  const int64_t size = texture.image.size[axis];
  double position = sampler.normalizesCoordinates ? coordinate * size : coordinate;
  position = std::isnan(position) ? 0 : std::clamp(position, -0x1p40, 0x1p40);
  if (interpolates) position = floorOf((position - 0.5) * 256 + 0.5) / 256.0;
  const int64_t first = floorOf(position);
  Edge edge = sampler.edges[axis];
  // Wrapping and mirroring are defined only for normalised coordinates.
  if (!sampler.normalizesCoordinates && edge != Edge::Border) edge = Edge::Clamp;
  return {{within(first, size, edge), within(first + interpolates, size, edge)},
          interpolates ? static_cast<float>(position - first) : 0};
}

int64_t layerAt(float coordinate, size_t layers) {
  return std::lrint(std::fmin(std::fmax(coordinate, 0.0F), static_cast<float>(layers - 1)));
}

/// Gives the coordinates on the face that a direction points to, and that face.
Floats onCube(Floats direction) {
  const float x = direction[0];
  const float y = direction[1];
  const float z = direction[2];
  const auto on = [](float face, float major, float s, float t) {
    return Floats{(s / std::abs(major) + 1) / 2, (t / std::abs(major) + 1) / 2, face + (major < 0)};
  };
  if (std::abs(z) >= std::abs(x) && std::abs(z) >= std::abs(y)) return on(4, z, z < 0 ? -x : x, -y);
  if (std::abs(y) >= std::abs(x)) return on(2, y, x, y < 0 ? -z : z);
  return on(0, x, x < 0 ? z : -z, -y);
}

Floats blend(const Texture& texture, const Span (&spans)[3], int axis, Index at) {
  if (axis < 0) return read(texture, at);
  const Span& span = spans[axis];
  at[axis] = span.ends[0];
  const Floats first = blend(texture, spans, axis - 1, at);
  if (span.weight == 0) return first;
  at[axis] = span.ends[1];
  return first * (1 - span.weight) + blend(texture, spans, axis - 1, at) * span.weight;
}

Index indexOf(Shape shape, Integers at) {
  return shape == Shape::Lines ? Index{at[0], 0, at[1]} : Index{at[0], at[1], at[2]};
}

}  // namespace

Handles<Texture>& textures() {
  static auto& all = *new Handles<Texture>;
  return all;
}

HIPIFY_EXPORT Floats __hipify_image_sample(const char* where, const Texture* handle, Shape shape,
                                           Floats at, float level) {
  Texture texture = textureAt(where, handle, shape, level != 0);
  const size_t layers = texture.image.size[2];
  Span spans[3];
  if (shape == Shape::Cube || shape == Shape::Cubes) {
    const int64_t cube = shape == Shape::Cube ? 0 : layerAt(at[3], layers / 6);
    at = onCube(at);
    spans[2].ends[0] = cube * 6 + static_cast<int64_t>(at[2]);
    texture.sampler.normalizesCoordinates = true;
    std::ranges::fill(texture.sampler.edges, Edge::Clamp);
  } else if (shape == Shape::Lines || shape == Shape::Planes) {
    spans[2].ends[0] = layerAt(at[shape == Shape::Lines ? 1 : 2], layers);
  }
  const int axes = shape == Shape::Line || shape == Shape::Lines ? 1 : 2 + (shape == Shape::Volume);
  for (int axis = 0; axis < axes; ++axis)
    spans[axis] = spanAt(texture, axis, at[axis], texture.sampler.interpolates);
  return blend(texture, spans, axes - 1, {0, 0, spans[2].ends[0]});
}

HIPIFY_EXPORT Floats __hipify_image_gather(const char* where, const Texture* handle, Floats at,
                                           uint32_t channel) {
  const Texture& texture = textureAt(where, handle, Shape::Plane, false);
  const Span x = spanAt(texture, 0, at[0], true);
  const Span y = spanAt(texture, 1, at[1], true);
  const auto corner = [&](int right, int down) {
    return read(texture, {x.ends[right], y.ends[down], 0})[channel];
  };
  return Floats{corner(0, 1), corner(1, 1), corner(1, 0), corner(0, 0)};
}

HIPIFY_EXPORT Floats __hipify_image_load(const char* where, const Texture* handle, Shape shape,
                                         Integers at, int32_t level) {
  return read(textureAt(where, handle, shape, level != 0), indexOf(shape, at));
}

HIPIFY_EXPORT void __hipify_image_store(const char* where, const Texture* handle, Shape shape,
                                        Integers at, int32_t level, Floats value) {
  const Image& image = textureAt(where, handle, shape, level != 0).image;
  char* element = elementAt(image, indexOf(shape, at));
  const int bytes = image.format.bits[0] / 8;
  for (size_t channel = 0; element && channel < image.format.channels(); ++channel) {
    const float part = value[channel];
    const uint32_t word = image.format.kind == Kind::Float && bytes == 2
                              ? toHalf(part)
                              : std::bit_cast<uint32_t>(part);
    std::memcpy(element + channel * bytes, &word, bytes);
  }
}

/// As hsa_ext_image_channel_type_t.
HIPIFY_EXPORT int __hipify_image_channel_data_type(const char* where, const Texture* handle) {
  const ChannelFormat& format = textureAt(where, handle).image.format;
  constexpr int kOfOneByte[] = {8, 11, 13};
  return kOfOneByte[static_cast<int>(format.kind)] + format.bits[0] / 16;
}

/// As hsa_ext_image_channel_order_t: R, RG or RGBA.
HIPIFY_EXPORT int __hipify_image_channel_order(const char* where, const Texture* handle) {
  constexpr int kOrders[] = {1, 3, 8};
  return kOrders[textureAt(where, handle).image.format.channels() / 2];
}

}  // namespace hipify::emulate
