// run: --target rocm
__device__ int first(int v) { return __shfl(v, 0); }  // finds
__device__ void wait() { __syncthreads(); }
