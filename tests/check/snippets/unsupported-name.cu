// run: --target rocm
// run: --target rocm --project own_table.yaml
// cudaGraphConditionalHandleCreate in a comment is no use of it.
void gate() {
  cudaGraphConditionalHandleCreate(0, 0, 0, 0);  // finds
  puts("cudaGraphConditionalHandleCreate failed");
  cudaMalloc(0, 0);
#ifndef __HIP_PLATFORM_AMD__
  cudaGraphConditionalHandleCreate(0, 0, 0, 0);
#endif
#ifdef SOME_FEATURE
  cudaGraphConditionalHandleCreate(0, 0, 0, 0);  // finds
#endif
}
#define __cvta_generic_to_shared(p) (p)
int own = __cvta_generic_to_shared(0);
namespace cg = cooperative_groups;
namespace nv = cuda; void drop() { nv::discard_memory(0, 0); }  // finds
void put() { cuda::discard_memory(0, 0); }  // finds
cg::thread_block block = cg::this_thread_block();
cudnnConvolutionMode_t flipped = CUDNN_CONVOLUTION;  // finds
