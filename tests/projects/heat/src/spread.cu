#include "rod.h"
#include "weight.cuh"

__global__ void spreadKernel(const int* from, int* to) {
  const int own = from[threadIdx.x];
  // The ends of a warp get their own heat back.
  const int left = __shfl_up_sync(0xffffffff, own, 1);
  const int right = __shfl_down_sync(0xffffffff, own, 1);
  to[threadIdx.x] = weighted(left, own, right);
}

cudaError_t spread(const int* from, int* to, cudaStream_t stream) {
  spreadKernel<<<1, kCells, 0, stream>>>(from, to);
  return cudaGetLastError();
}
