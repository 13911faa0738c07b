#include <cstdio>

__global__ void describe(int *out) {
#ifdef __CUDA_ARCH__
  out[0] = __CUDA_ARCH__;
#endif
  out[1] = warpSize;
}

int main() {
  int *seen, major, minor, lanes, version;
  cudaMallocManaged(&seen, 2 * sizeof(int));
  describe<<<1, 1>>>(seen);
  if (cudaDeviceSynchronize() != cudaSuccess) return 1;

  cudaDeviceProp properties;
  cudaGetDeviceProperties(&properties, 0);
  cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, 0);
  cudaDeviceGetAttribute(&minor, cudaDevAttrComputeCapabilityMinor, 0);
  cudaDeviceGetAttribute(&lanes, cudaDevAttrWarpSize, 0);
  cudaRuntimeGetVersion(&version);
  printf("lanes %d %d %d\n", seen[1], properties.warpSize, lanes);
  printf("capability %d %d\n", seen[0] == properties.major * 100 + properties.minor * 10,
         seen[0] == major * 100 + minor * 10);
  printf("version %d\n", version == CUDART_VERSION);
}
