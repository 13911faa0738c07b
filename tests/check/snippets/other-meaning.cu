// run: --target rocm
using Row = cub::BlockRadixRank<128, 4, false>;
using Square = cub::BlockRadixRank<16, 4, false, true, kScan, kBanks, 16>;  // finds
__global__ void paint(cudaSurfaceObject_t stack) { surf2DLayeredwrite(1.f, stack, 0, 0, 1); }  // finds
void fill(void* memory) {
  cudaMemsetParams inOrder = {memory, 256, 7, 4, 64, 1};  // finds
  cudaMemsetParams cleared = {0};
  cudaMemsetParams named = {.dst = memory, .pitch = 256};
  cublasOperation_t turned = (cublasOperation_t)1;  // finds
  cublasSideMode_t left = static_cast<cublasSideMode_t>(0);  // finds
  cudaError_t fine = (cudaError_t)0;
}
struct Half : public __half_raw { Half(int a, int b) {} };
