// run: --target rocm
__host__ __device__ void both() { cudaDeviceSynchronize(); }
__global__ void grow(void** p) {
  cudaMalloc(p, 8);  // finds
  float v = tex2D<float>(cudaTextureObject_t(0), 0, 0);
}
void host(void** p) { cudaMalloc(p, 8); }
