namespace missing_return {
template <class T> __device__ T store(T* out, unsigned count) {
  if (threadIdx.x < count) return out[threadIdx.x] = 5;
}
__global__ void kernel(double* out, unsigned count) {
  out[threadIdx.x] = 1;
  store(out, count);
}
void run() { show("missing return", 4, kernel, 2); }
}
