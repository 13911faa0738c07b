// run: --target rocm
#include <mma.h>
using namespace nvcuda;
__global__ void multiply() {
  wmma::load_matrix_sync(a, from, 16);
  wmma::mma_sync(c, a, b, c);  // finds
  wmma::mma_sync(d, a, b, d);
}
