#include <cuda.h>
#include <cufft.h>
#include <cstdint>
#include <vector>
namespace integer_handle {
#define IS_ALIGNED(address) ((address) % 256 == 0)
struct Material { uint64_t albedo; };
template <class T> bool isOdd(T value) { return (value & 1) != 0; }
__global__ void kernel(double* out, Material material) {
  out[0] = tex1Dfetch<float>(material.albedo, 2);
}
void run() {
  const float values[] = {1, 2, 3.5f, 4};
  CUdeviceptr memory;
  cuMemAlloc(&memory, sizeof values);
  cuMemcpyHtoD(memory, values, sizeof values);
  const uint64_t address = memory;
  const float* typed = reinterpret_cast<const float*>(memory);
  CUdeviceptr back = reinterpret_cast<CUdeviceptr>(typed);
  std::vector<uint64_t> all;
  all.push_back(memory);
  printf("%d %d %d %d %d %d\n", IS_ALIGNED(memory), IS_ALIGNED(3), isOdd(memory), isOdd(5),
         back == address, static_cast<CUdeviceptr>(all[0]) == memory);
  cudaResourceDesc resource{};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = (void*)memory;
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = sizeof values;
  cudaTextureDesc sampling{};
  unsigned long long kept;
  cudaCreateTextureObject(&kept, &resource, &sampling, nullptr);
  cudaSurfaceObject_t misnamed = kept;
  cudaTextureObject_t texture = misnamed;
  cudaCreateTextureObject(&misnamed, &resource, &sampling, nullptr);
  Material material;
  material.albedo = texture;
  show("integer handle", 1, kernel, material);
  cufftHandle plan = -1;
  printf("%d %d %d\n", plan < 0, plan == -1, texture > 0);
}
}
