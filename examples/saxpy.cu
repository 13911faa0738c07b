// y = a * x + y, on the GPU.
#include <cuda_runtime.h>

#include <cstdio>
#include <vector>

__global__ void saxpy(int count, float a, const float* x, float* y) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) y[i] = a * x[i] + y[i];
}

int main() {
  const int count = 1 << 20;
  const size_t bytes = count * sizeof(float);
  std::vector<float> values(count, 1.0f);
  float *x, *y;
  cudaMalloc(&x, bytes);
  cudaMalloc(&y, bytes);
  cudaMemcpy(x, values.data(), bytes, cudaMemcpyHostToDevice);
  cudaMemcpy(y, x, bytes, cudaMemcpyDeviceToDevice);

  saxpy<<<(count + 255) / 256, 256>>>(count, 2.0f, x, y);

  const cudaError_t status = cudaMemcpy(values.data(), y, bytes, cudaMemcpyDeviceToHost);
  std::printf("%s, y[0] = %g\n", cudaGetErrorString(status), values[0]);
  cudaFree(x);
  cudaFree(y);
  return status == cudaSuccess ? 0 : 1;
}
