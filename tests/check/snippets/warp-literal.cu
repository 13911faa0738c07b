// run: --target rocm
// run: --target rocm --project own_table.yaml
#define WARP_SIZE 32  // finds
#define TILE 32
__device__ float sum(float v, int bits) {
  int lane = threadIdx.x % 32;  // finds
  int warp = threadIdx.x >> 5;  // finds
  for (int offset = 16; offset > 0; offset /= 2) v += __shfl_down(v, offset);  // finds
  int words = bits / 32;
  return v;
}
__device__ float withWidth(float v) {
  int lane = threadIdx.x % 32;
  for (int offset = 16; offset > 0; offset /= 2) v += __shfl_down(v, offset, 32);
  return v;
}
__device__ int noWarpCall() { return threadIdx.x / 32; }
