// run: --target rocm
__device__ int first(int v) { return __shfl(v, warpSize - 1); }
int threads(cudaDeviceProp p) { return p.warpSize; }  // finds
