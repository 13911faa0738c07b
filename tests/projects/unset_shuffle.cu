// One lane of each warp draws a ticket, and shares it. The others never set their variable.
#include <cooperative_groups.h>

#include <cstdio>

namespace cg = cooperative_groups;

__device__ int tickets;
__device__ int seen[64];

#define DRAW(shuffle)                                           \
  {                                                             \
    int ticket;                                                 \
    if (threadIdx.x % 32 == 0) ticket = atomicAdd(&tickets, 1); \
    seen[threadIdx.x] += shuffle;                               \
  }

__device__ int share(int value) { return __shfl_sync(0xffffffff, value, 0); }

__global__ void draw() {
  DRAW(__shfl_sync(0xffffffff, ticket, 0))
  DRAW(__shfl_up_sync(0xffffffff, ticket, 1))
  DRAW(cg::tiled_partition<32>(cg::this_thread_block()).shfl(ticket, 0))
  const cg::coalesced_group active = cg::coalesced_threads();
  DRAW(active.shfl(ticket, 0))
#ifdef WRAPPER
  DRAW(share(ticket))
#endif
}

int main() {
  draw<<<1, 64>>>();
  int drawn = 0;
  cudaMemcpyFromSymbol(&drawn, tickets, sizeof drawn);
  std::printf("%d\n", drawn);
}
