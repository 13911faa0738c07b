// run: --target rocm
// run: --target rocm --project own_table.yaml
#define FULL_MASK 0xffffffff
#define WIDE_MASK 0xffffffffffffffffull
__device__ int pass(int v, unsigned narrow, unsigned long long wide) {
  v = __shfl_down_sync(0xffffffffu, v, 1);  // finds
  v = __shfl_sync(FULL_MASK, v, 0);  // finds
  v = __any_sync(~0u, v);  // finds
  v = __all_sync(narrow, v);  // finds
  v = __all_sync(wide, v);
  v = __shfl_sync(WIDE_MASK, v, 0);
  v = __shfl_sync(~0ull, v, 0);
  v = __shfl_sync(__activemask(), v, 0);
  __syncwarp();
  return v;
}
