// Faults. The argument chooses one, and a comment names the line at which it must stop.
#include <cassert>
#include <string>

#include <hip/hip_cooperative_groups.h>

#include "expect.h"

__global__ void spinLock(int* lock) {
  while (atomicCAS(lock, 0, 1) != 0) {}  // lock
  lock[1] += 1;
  atomicExch(lock, 0);
}

__global__ void waitForNobody(volatile int* flag) {
  while (threadIdx.x >= 64 && *flag == 0) {}  // flag
  __syncthreads();
}

__global__ void store(int* out) {
  out[blockIdx.x * blockDim.x + threadIdx.x] = 1;  // overrun freed host null
}

__global__ void useShared(int* out) {
  extern __shared__ int slots[];
  slots[threadIdx.x] = 1;  // shared
  __syncthreads();
  *out = slots[0];
}

__global__ void useLocal(int* out) {
  volatile int local[4] = {};
  *out = local[threadIdx.x];  // local
}

__device__ __noinline__ int recurse(int* depth) { return ++*depth == 0 ? 0 : recurse(depth) ^ *depth; }
__global__ void overflow(int* depth) { recurse(depth); }  // stack

__global__ void insist(int limit) { assert(threadIdx.x < limit); }

__global__ __launch_bounds__(64) void bounded() {}  // bounds
__global__ void plain() {}                          // threads dynamic grid resident

__global__ void synchronize() {
  cooperative_groups::this_grid().sync();  // uncooperative
}

__global__ void assembly(int* out) {
  asm volatile("v_not_b32 %0, 5" : "=v"(*out));  // assembly
}

__global__ void print() {
  if (threadIdx.x < 2) printf("%u|%-4s|%5.1f|%*lld|%c%%\n", +threadIdx.x, "ab", 2.25f, 3, -7ll, 'z');
}

int main(int, char** arguments) {
  const std::string fault = arguments[1];
  int* memory = managed<int>(100);
  int onHost = 0;
  if (fault == "lock") spinLock<<<1, 2>>>(memory);
  if (fault == "flag") waitForNobody<<<2, 128>>>(memory);
  if (fault == "overrun") store<<<2, 64>>>(memory);
  if (fault == "freed" && hipFree(memory) == hipSuccess) store<<<1, 1>>>(memory);
  if (fault == "host") store<<<1, 1>>>(&onHost);
  if (fault == "null") store<<<1, 1>>>(nullptr);
  if (fault == "shared") useShared<<<1, 9, 32>>>(memory);
  if (fault == "local") useLocal<<<1, 5>>>(memory);
  if (fault == "stack") overflow<<<1, 1>>>(memory);
  if (fault == "assert") insist<<<1, 4>>>(3);
  if (fault == "bounds") bounded<<<1, 65>>>();
  if (fault == "threads") plain<<<1, dim3(32, 33)>>>();
  if (fault == "dynamic") plain<<<1, 1, 65537>>>();
  if (fault == "grid") plain<<<1 << 22, 1024>>>();
  if (fault == "resident") OK(hipLaunchCooperativeKernel(plain, 9, 1024, nullptr, 0, nullptr));
  if (fault == "uncooperative") synchronize<<<2, 1>>>();
  if (fault == "assembly") assembly<<<1, 1>>>(memory);
  if (fault == "function") OK(hipModuleLoad(nullptr, "kernels.co"));
  if (fault == "none") print<<<1, 64>>>();
  puts("launched");
  return finish();
}
