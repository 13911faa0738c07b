// run: --target rocm
// run: --target rocm --project own_table.yaml
__device__ void mark(int lane, int lane_id, int bit, int plane) {
  use(1 << lane);  // finds
  use((1u << lane_id) - 1);  // finds
  use(1u << (threadIdx.x % warpSize));  // finds
  use(1ull << lane);
  use((uint64_t)1 << lane);
  use(1 << bit);
  use(1 << plane);
}
int host(int lane) { return 1 << lane; }
