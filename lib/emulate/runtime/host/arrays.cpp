// Arrays, and the texture and surface objects that kernels read them through.
#include "emulate/runtime/host/arrays.h"

#include <algorithm>

#include "emulate/runtime/limits.h"
#include "emulate/runtime/regions.h"
#include "emulate/runtime/stop.h"

namespace hipify::emulate {
namespace {

using Shape = abi::ImageShape;

constexpr unsigned kLayered = 1;
constexpr unsigned kCubemap = 4;

/// As hipResourceDesc.
struct Resource {
  enum class Kind : int { Array, Mipmaps, Linear, Pitched };

  Kind kind;
  void* memory;
  ChannelFormat format;
  /// Of linear memory, in bytes.
  size_t width;
  size_t height;
  size_t pitch;
};

Handles<Array> arrays;

ChannelFormat checked(ChannelFormat format) {
  const auto [x, y, z, w] = format.bits;
  const bool isFloat = format.kind == ChannelFormat::Kind::Float;
  require(static_cast<unsigned>(format.kind) <= 2 && (x == 32 || x == 16 || (x == 8 && !isFloat)) &&
              (y == x || y == 0) && z == w && (z == y || z == 0),
          Status::InvalidChannelDescriptor);
  return format;
}

Shape shapeOf(Extent extent, unsigned flags) {
  if (flags & kCubemap) return flags & kLayered ? Shape::Cubes : Shape::Cube;
  if (flags & kLayered) return extent.height ? Shape::Planes : Shape::Lines;
  if (extent.depth) return Shape::Volume;
  return extent.height ? Shape::Plane : Shape::Line;
}

Image imageOf(const Resource& resource) {
  if (resource.kind == Resource::Kind::Array)
    return arrayAt(static_cast<Array*>(resource.memory)).image;
  if (resource.kind == Resource::Kind::Mipmaps) refuse("a texture with mipmaps");
  const ChannelFormat format = checked(resource.format);
  auto* memory = static_cast<char*>(resource.memory);
  require(regionAt(memory) != nullptr && resource.width > 0);
  if (resource.kind == Resource::Kind::Linear) {
    return {Shape::Buffer, format, memory, {resource.width / format.bytes(), 1, 1}, resource.width};
  }
  require(resource.height > 0 && resource.pitch % limits::kPitchAlignment == 0);
  return {Shape::Plane, format, memory, {resource.width, resource.height, 1}, resource.pitch};
}

Status destroy(const Texture* texture) {
  return api([&] {
    if (texture) textures().remove(texture, Status::InvalidValue);
  });
}

}  // namespace

Array& arrayAt(const Array* handle) { return arrays.at(handle, Status::InvalidValue); }

HIPIFY_EXPORT ChannelFormat hipCreateChannelDesc(int x, int y, int z, int w,
                                                 ChannelFormat::Kind kind) {
  return {{x, y, z, w}, kind};
}

HIPIFY_EXPORT Status hipMalloc3DArray(Array** array, const ChannelFormat* format, Extent extent,
                                      unsigned flags) {
  return api([&] {
    require(array != nullptr && extent.width > 0 &&
            std::max(extent.width, extent.height) <= limits::kImageWidth &&
            extent.depth <= limits::kImageDepth);
    require(!(flags & kCubemap) ||
            (extent.width == extent.height && extent.depth > 0 && extent.depth % 6 == 0));
    Image image{
        shapeOf(extent, flags),
        checked(given(format)),
        nullptr,
        {extent.width, std::max<size_t>(extent.height, 1), std::max<size_t>(extent.depth, 1)},
        extent.width * format->bytes()};
    image.memory = static_cast<char*>(
        allocate(image.pitch * image.size[1] * image.size[2], MemoryKind::Device));
    require(image.memory != nullptr, Status::OutOfMemory);
    *array = arrays.add({image, extent, flags});
  });
}

HIPIFY_EXPORT Status hipMallocArray(Array** array, const ChannelFormat* format, size_t width,
                                    size_t height, unsigned flags) {
  return hipMalloc3DArray(array, format, {width, height, 0}, flags);
}

HIPIFY_EXPORT Status hipFreeArray(Array* array) {
  return api([&] {
    if (!array) return;
    if (const Region* region = regionAt(arrayAt(array).image.memory)) removeRegion(*region);
    arrays.remove(array);
  });
}

HIPIFY_EXPORT Status hipArrayGetInfo(ChannelFormat* format, Extent* extent, unsigned* flags,
                                     const Array* handle) {
  return api([&] {
    const Array& array = arrayAt(handle);
    if (format) *format = array.image.format;
    if (extent) *extent = array.extent;
    if (flags) *flags = array.flags;
  });
}
HIPIFY_EXPORT Status hipGetChannelDesc(ChannelFormat* format, const Array* array) {
  return hipArrayGetInfo(format, nullptr, nullptr, array);
}

HIPIFY_EXPORT Status hipCreateTextureObject(Texture** texture, const Resource* resource,
                                            const Sampler* settings, const void* view) {
  return api([&] {
    Sampler sampler = given(settings);
    const Image image = imageOf(given(resource));
    if (view) refuse("a texture with a resource view");
    if (sampler.isSrgb) refuse("an sRGB texture");
    if (std::ranges::count(sampler.edges, Sampler::Edge::Border) > 0 &&
        std::ranges::count(sampler.border, 0.0F) < 4) {
      refuse("a texture with a border colour");
    }
    const bool holdsFloats = image.format.kind == ChannelFormat::Kind::Float;
    if (!holdsFloats && sampler.normalizesValues && image.format.bits[0] == 32)
      refuse("a texture that normalises integers of 32 bits");
    if (!holdsFloats && !sampler.normalizesValues && sampler.interpolates &&
        image.shape != Shape::Buffer)
      refuse("a texture that interpolates integers");
    given(texture) = textures().add({image, sampler});
  });
}

HIPIFY_EXPORT Status hipCreateSurfaceObject(Texture** surface, const Resource* resource) {
  return api([&] {
    require(given(resource).kind == Resource::Kind::Array);
    given(surface) = textures().add({imageOf(*resource)});
  });
}

HIPIFY_EXPORT Status hipDestroyTextureObject(const Texture* texture) { return destroy(texture); }
HIPIFY_EXPORT Status hipDestroySurfaceObject(const Texture* surface) { return destroy(surface); }

}  // namespace hipify::emulate
