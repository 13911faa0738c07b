// Cross-lane operations, divergence, barriers and atomics. LANES is the width that is expected.
#include <hip/hip_cooperative_groups.h>

#include "expect.h"

constexpr unsigned long long kAll = ~0ull >> (64 - LANES);

__global__ void votes() {
  const int lane = threadIdx.x % LANES;
  EXPECT(warpSize == LANES && __lane_id() == lane);
  EXPECT(__ballot(1) == kAll);
  const unsigned long long mine = lane % 2 ? __ballot(1) : ~__ballot(lane % 4 == 0);
  EXPECT(mine == (lane % 2 ? kAll & 0xaaaaaaaaaaaaaaaa : ~(kAll & 0x1111111111111111)));
  EXPECT(__ballot(1) == kAll);
  int turns = 0;
  for (int turn = 0; turn < lane; ++turn) turns += __popcll(__ballot(1)) == LANES - 1 - turn;
  EXPECT(turns == lane && __ballot(1) == kAll);
  if (lane >= 4) return;
  EXPECT(__ballot(1) == 15);
}

__global__ void partialWavefront() {
  EXPECT(__popcll(__ballot(1)) == (threadIdx.x < 64 ? LANES : 6));
  EXPECT(__syncthreads_count(threadIdx.x % 2) == 35);
}

/// Without a barrier or `volatile`, lanes still access shared memory in the order of the code.
__global__ void lockstep(int zero) {
  __shared__ int slots[LANES];
  const int lane = threadIdx.x;
  slots[lane] = lane;
  const int next = slots[(lane + 1 + zero) % LANES];
  if (lane == LANES - 1) slots[zero] = -1;
  const int first = slots[zero * lane];
  EXPECT(next == (lane + 1) % LANES && first == -1);
}

__global__ void shuffles() {
  const int lane = __lane_id();
  EXPECT(__shfl(lane * 3, 5) == 15);
  EXPECT(__shfl_xor(lane + 0.5, 1) == (lane ^ 1) + 0.5);
  EXPECT(__shfl_down(lane, 2, 8) == (lane % 8 < 6 ? lane + 2 : lane));
  EXPECT(__builtin_amdgcn_readlane(lane + 1, 7) == 8);
  EXPECT(__builtin_amdgcn_ds_permute((lane + 1) % LANES * 4, lane) == (lane + LANES - 1) % LANES);
  EXPECT(__builtin_amdgcn_ds_swizzle(lane, 0x041f) == (lane ^ 1));
  EXPECT(__builtin_amdgcn_update_dpp(-1, lane, 0x111, 15, 15, false) ==
         (lane % 16 ? lane - 1 : -1));
  EXPECT(__builtin_amdgcn_update_dpp(-1, lane, 0x140, 1, 15, false) ==
         (lane < 16 ? 15 - lane : -1));
  if (lane >= 3) {
    EXPECT(__builtin_amdgcn_readfirstlane(lane) == 3);
    EXPECT(__shfl(lane + 100, 0) == 0);  // An inactive lane gives zero.
  }
}

__device__ __noinline__ int countActive() { return __popcll(__ballot(1)); }
__device__ __noinline__ int countTwice() { return 2 * countActive(); }
__device__ int (*counters[])() = {countActive, countTwice};
__device__ __noinline__ int descend(int depth) {
  return depth ? descend(depth - 1) * 2 % 1001 : countActive();
}

__global__ void calls() {
  const int lane = __lane_id();
  if (lane < 5) EXPECT(countActive() == 5);
  EXPECT(counters[lane < 8]() == (lane < 8 ? 16 : LANES - 8));
  EXPECT(descend(0) == LANES && countActive() == LANES);
}

__global__ void reduce(const int* in, int* total) {
  __shared__ int sums[256];
  extern __shared__ int doubled[];
  sums[threadIdx.x] = in[blockIdx.x * 256 + threadIdx.x];
  doubled[threadIdx.x] = 2 * threadIdx.x;
  for (int half = 128; half >= LANES; half /= 2) {
    __syncthreads();
    if (threadIdx.x < half) sums[threadIdx.x] += sums[threadIdx.x + half];
  }
  EXPECT(doubled[255 - threadIdx.x] == 510 - 2 * threadIdx.x);
  EXPECT(__syncthreads_count(threadIdx.x < 70) == 70);
  // Within a wavefront, lockstep does for a barrier.
  volatile int* last = sums;
  if (threadIdx.x >= LANES) return;
  for (int half = LANES / 2; half > 0; half /= 2) last[threadIdx.x] += last[threadIdx.x + half];
  if (threadIdx.x == 0) atomicAdd(total, last[0]);
}

/// Each block waits for the one after it, with its shared memory in use.
__global__ void waitForLaterBlock(int* done) {
  __shared__ volatile int mine;
  mine = blockIdx.x;
  while (blockIdx.x + 1 < gridDim.x && atomicAdd(&done[blockIdx.x + 1], 0) == 0) {
  }
  __syncthreads();
  EXPECT(mine == blockIdx.x);
  atomicExch(&done[blockIdx.x], 1);
}

__global__ void lockPerWavefront(int* lock, volatile int* count) {
  if (__lane_id() != 0) return;
  while (atomicCAS(lock, 0, 1) != 0) {
  }
  *count += 1;
  atomicExch(lock, 0);
}

__global__ void rotate(int* values) {
  const cooperative_groups::grid_group grid = cooperative_groups::this_grid();
  const int self = grid.thread_rank();
  values[self] = self;
  for (int turn = 0; turn < 3; ++turn) {
    grid.sync();
    const int next = values[(self + 100) % grid.size()];
    grid.sync();
    values[self] = next;
  }
}

__global__ void indices(int* seen) {
  const int thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  const int block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  seen[block * 105 + thread] += 1 + __lane_id();
}

int main() {
  votes<<<2, 128>>>();
  partialWavefront<<<1, 70>>>();
  lockstep<<<1, LANES>>>(0);
  shuffles<<<1, 64>>>();
  calls<<<1, 64>>>();

  int* numbers = managed<int>(4096);
  int* total = managed<int>(2);
  for (int at = 0; at < 1024; ++at) numbers[at] = at;
  reduce<<<4, 256, 256 * sizeof(int)>>>(numbers, total);
  OK(hipDeviceSynchronize());
  EXPECT(*total == 1023 * 512);

  waitForLaterBlock<<<5, 96>>>(managed<int>(5));
  int* locked = managed<int>(2);
  lockPerWavefront<<<3, 256>>>(locked, locked + 1);
  void* arguments[] = {&numbers};
  OK(hipLaunchCooperativeKernel(rotate, 4, 128, arguments, 0, nullptr));
  int* seen = managed<int>(24 * 105);
  indices<<<dim3(2, 3, 4), dim3(7, 5, 3)>>>(seen);
  OK(hipDeviceSynchronize());
  EXPECT(locked[1] == 3 * 256 / LANES);
  for (int at = 0; at < 512; ++at) EXPECT(numbers[at] == (at + 300) % 512);
  for (int at = 0; at < 24 * 105; ++at) EXPECT(seen[at] == 1 + at % 105 % LANES);
  return finish();
}
