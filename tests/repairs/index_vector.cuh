namespace index_vector {
__device__ unsigned flat(uint3 index, const dim3& size) { return index.y * size.x + index.x; }
template <class T> __device__ T shifted(T index) {
  index.x += 10;
  return index;
}
__global__ void kernel(double* out) {
  __shared__ decltype(blockIdx.x + 0) kept[4];
  const auto mine = threadIdx;
  const uint3 size = blockDim;
  kept[threadIdx.x] = flat(mine, size) + shifted(threadIdx).x;
  out[threadIdx.x] = kept[threadIdx.x] + size.x;
}
void run() { show("index vector", 4, kernel); }
}
