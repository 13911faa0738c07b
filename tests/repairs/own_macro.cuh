#define BlockSizeX 4
#include <cub/cub.cuh>
namespace own_macro {
__global__ void kernel(double* out) {
  using Reduce = cub::BlockReduce<int, BlockSizeX>;
  __shared__ Reduce::TempStorage storage;
  const int sum = Reduce(storage).Sum(threadIdx.x);
  if (threadIdx.x == 0) out[0] = sum;
}
void run() { show("own macro", 1, kernel); }
}
#undef BlockSizeX
