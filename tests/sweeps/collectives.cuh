#include <cub/block/block_adjacent_difference.cuh>
#include <cub/block/block_discontinuity.cuh>
#include <cub/block/block_exchange.cuh>
#include <cub/block/block_histogram.cuh>
#include <cub/block/block_load.cuh>
#include <cub/block/block_merge_sort.cuh>
#include <cub/block/block_radix_sort.cuh>
#include <cub/block/block_reduce.cuh>
#include <cub/block/block_scan.cuh>
#include <cub/block/block_shuffle.cuh>
#include <cub/block/block_store.cuh>
#include <cub/thread/thread_operators.cuh>
#include <cub/util_ptx.cuh>
#include <cub/warp/warp_exchange.cuh>
#include <cub/warp/warp_load.cuh>
#include <cub/warp/warp_merge_sort.cuh>
#include <cub/warp/warp_reduce.cuh>
#include <cub/warp/warp_scan.cuh>
#include <cub/warp/warp_store.cuh>

#define RANK (number % THREADS)

// Declares `it`, a collective with storage of its own for each `lanes` threads.
#define MAKE(lanes, ...)                                \
  using Collective = __VA_ARGS__;                       \
  __shared__ Collective::TempStorage room[THREADS / lanes]; \
  Collective it(room[RANK / lanes])

// Declares `items`, and `cells`, which hold those of the whole block.
#define ITEMS                                                     \
  int items[4] = {i, any, k, few};                                \
  __shared__ int cells[512];                                      \
  for (int n = 0; n < 4; ++n) cells[RANK * 4 + n] = items[n];     \
  __syncthreads()

// Joins the maps t -> high * t + low. Their order matters, their grouping does not.
struct Compose {
  __device__ unsigned operator()(unsigned a, unsigned b) const {
    const unsigned factor = b >> 16 | 1;
    return (a >> 16 | 1) * factor << 16 | ((a * factor + b) & 0xffff);
  }
};
#define MAP (u | 0x10000)

struct Less {
  __device__ bool operator()(int a, int b) const { return a < b; }
};

struct Differ {
  __device__ int operator()(int a, int b) const { return a ^ 2 * (b & 0xffff); }
};

// What a scan of many tiles carries from one to the next.
struct Running {
  unsigned total;
  __device__ unsigned operator()(unsigned sum) { return (total += sum) - sum; }
};
