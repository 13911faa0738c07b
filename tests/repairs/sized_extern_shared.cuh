namespace sized_extern_shared {
__global__ void kernel(double* out) {
  extern __shared__ int room[4];
  room[threadIdx.x] = threadIdx.x;
  __syncthreads();
  out[threadIdx.x] = room[3 - threadIdx.x];
}
void run() { show("sized extern shared", 4, kernel); }
}
