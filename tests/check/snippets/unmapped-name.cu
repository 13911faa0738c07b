// run: --target rocm --project own_table.yaml
#include <cuda_runtime.h>
#include <curand.h>  // finds
void release(void* p) {
  cudaMalloc(&p, 1);
  cudaFree(p);  // finds
  pool.cudaFree(p);
#ifndef USE_CUDA
  cudaFree(p);
#endif
#ifdef cudaStreamPerThread
  cudaFree(p);
#endif
}
const char* cudaGetErrorName(int code) { return ""; }
