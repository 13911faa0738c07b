// run: --target rocm
// run: --target rocm --launch macro
__global__ void child();
__global__ void __launch_bounds__(64) parent(int depth) {
  child<<<1, 1>>>();  // finds
  int shifted = depth << 1;
}
__device__ int table[] = {1, 2};
void host() { parent<<<1, 1>>>(0); }
