#include <cstdio>

#include "rod.h"

int main() {
  int cells[kCells];
  for (int cell = 0; cell < kCells; ++cell) cells[cell] = cell;
  int *from, *to;
  cudaStream_t stream;
  cudaEvent_t done;
  cudaDeviceProp device;
  cudaError_t status = cudaGetDeviceProperties(&device, 0);
  if (status == cudaSuccess) status = cudaMalloc(&from, sizeof cells);
  if (status == cudaSuccess) status = cudaMalloc(&to, sizeof cells);
  if (status == cudaSuccess) status = cudaStreamCreate(&stream);
  if (status == cudaSuccess) status = cudaEventCreate(&done, cudaEventDisableTiming);
  if (status == cudaSuccess) status = cudaMemcpy(from, cells, sizeof cells, cudaMemcpyHostToDevice);
  if (status == cudaSuccess) status = spread(from, to, stream);
  if (status == cudaSuccess) status = cudaEventRecord(done, stream);
  if (status == cudaSuccess) status = cudaEventSynchronize(done);
  if (status == cudaSuccess) status = cudaMemcpy(cells, to, sizeof cells, cudaMemcpyDeviceToHost);
  if (status != cudaSuccess) {
    std::printf("%s\n", cudaGetErrorString(status));
    return 1;
  }
  std::printf("warp %d: %d %d %d\n", device.warpSize, cells[1], cells[31], cells[32]);
}
