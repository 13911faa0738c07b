#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

namespace cg = cooperative_groups;

#define BLOCK cg::this_thread_block()
#define GRID cg::this_grid()
#define TILE32 cg::tiled_partition<32>(BLOCK)
#define TILE4 cg::tiled_partition<4>(BLOCK)
#define NESTED cg::tiled_partition<8>(TILE32)
#define ERASED cg::thread_block_tile<2>(cg::tiled_partition<2>(cg::thread_block_tile<8>(NESTED)))
#define WIDE cg::tiled_partition<64>(BLOCK)
#define LABELLED cg::labeled_partition(TILE32, any % 3)
#define SPLIT cg::binary_partition(NESTED, few == 1)
#define RETILED cg::tiled_partition(LABELLED, 4)

__device__ uint64_t extents(dim3 size) { return mix(size.x, size.y, size.z); }

template <class Group>
__device__ uint64_t ranks(const Group& group) {
  return mix(group.thread_rank(), group.size(), group.num_threads(), group.meta_group_rank(),
             group.meta_group_size());
}

// Reads a neighbour's value, through a group whose kind is known only at run time.
__device__ uint64_t passOn(cg::thread_group group, int value) {
  __shared__ int cells[128];
  const unsigned self = BLOCK.thread_rank(), rank = group.thread_rank();
  cells[self] = value;
  group.sync();
  return mix(cells[self - rank + (rank + 1) % group.size()], group.size(), group.thread_rank());
}
