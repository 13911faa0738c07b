#include <curand_kernel.h>
namespace constructed_variable {
struct Span {
  float low, high;
  __host__ __device__ Span() : low(-1), high(-1) {}
};
template <class T> __device__ T mirror(T mine) {
  __shared__ T tile[4];
  auto put = [=] { tile[threadIdx.x] = mine; };
  put();
  __syncthreads();
  return tile[3 - threadIdx.x];
}
__device__ curandState generator;
__global__ void kernel(double* out) {
  static __shared__ __align__(16) Span grid[2][2], one;
  Span mine;
  mine.low = threadIdx.x;
  grid[threadIdx.x / 2][threadIdx.x % 2] = mirror(mine);
  const int other = mirror<int>(threadIdx.x);
  if (threadIdx.x == 3) one = mine;
  __syncthreads();
  if (threadIdx.x != 0) return;
  curandState local;
  curand_init(1, 0, 0, &local);
  curand_init(1, 0, 0, &generator);
  out[0] = grid[0][1].low;
  out[1] = one.low + other;
  out[2] = sizeof grid;
  out[3] = curand(&generator) == curand(&local);
}
void run() {
  show("constructed variable", 4, kernel);
  curandState copy;
  printf("%d\n", cudaMemcpyFromSymbol(&copy, generator, sizeof copy) == cudaSuccess);
}
}
