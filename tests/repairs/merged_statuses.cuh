#include <cuda.h>
namespace merged_statuses {
const char* nameOf(cudaError_t status) {
  switch (status) {
    case cudaSuccess: return "fine";
    default: return "a fault of the runtime";
  }
}
const char* nameOf(CUresult status) {
  const char* name = "fine";
  if (status != CUDA_SUCCESS) cuGetErrorName(status, &name);
  return name;
}
bool failed(cudaError_t status) { return status != cudaSuccess; }
bool failed(CUresult status) { return status != CUDA_SUCCESS; }
void run() { printf("merged statuses: %s %d\n", nameOf(cuInit(0)), failed(cudaFree(nullptr))); }
}
