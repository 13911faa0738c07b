// Compares the tests' idea of CUDA with a real NVIDIA GPU (compute capability 8.0 or later):
//   nvcc -std=c++17 -arch=native check_on_nvidia.cu -o check && ./check
// Prints each digest that differs from scalar_cases.inc, and counts where the warp model is wrong.
#include <cstdio>

#include "cuda_model.h"
#include "scalar_digest.h"

using namespace hipify::model;
using u32 = unsigned;
using u64 = unsigned long long;

__device__ void compare(int line, unsigned found, unsigned recorded, int* wrong) {
  if (found == recorded) return;
  printf("scalar_cases.inc:%d: 0x%08x\n", line, found);
  ++*wrong;
}

__global__ void checkScalars(int* wrong) {
#define CASE(call, recorded) compare(__LINE__, HIPIFY_DIGEST(return call), recorded, wrong);
#define PTX(Type, call, recorded, ...) \
  compare(__LINE__, HIPIFY_DIGEST(Type result; asm(__VA_ARGS__); return result), recorded, wrong);
#include "scalar_cases.inc"
}

__global__ void makeCalls(const WarpCall* calls, unsigned* results) {
#define CUDA_NAME(name) __##name
  const WarpCall& call = calls[blockIdx.x];
  if (call.masks[threadIdx.x] == 0) return;
  results[blockIdx.x * 32 + threadIdx.x] = HIPIFY_MAKE_CALL(CUDA_NAME, call, threadIdx.x);
}

template <typename T>
T* sharedWithDevice(size_t count) {
  T* memory = nullptr;
  return cudaMallocHost(&memory, count * sizeof(T)) == cudaSuccess ? memory : nullptr;
}

int main() {
  const int count = 32000;
  auto* calls = sharedWithDevice<WarpCall>(count);
  auto* results = sharedWithDevice<unsigned>(count * 32);
  auto* wrong = sharedWithDevice<int>(1);
  if (!calls || !results || !wrong) return puts("no usable GPU"), 2;
  *wrong = 0;
  std::mt19937 random(1);
  for (int i = 0; i < count; ++i) {
    calls[i] = randomCall(random, Op(i % int(Op::Count)), 1 << random() % 6);
  }
  checkScalars<<<1, 1>>>(wrong);
  makeCalls<<<count, 32>>>(calls, results);
  if (cudaGetLastError() || cudaDeviceSynchronize()) return puts("a kernel failed"), 2;

  int compared = 0, differing = 0;
  for (int i = 0; i < count * 32; ++i) {
    const auto wanted = expected(calls[i / 32], i % 32);
    compared += wanted.has_value();
    if (wanted && *wanted != results[i] && ++differing <= 10) {
      printf("op %d, lane %d: 0x%x, not 0x%x\n", int(calls[i / 32].op), i % 32, results[i],
             *wanted);
    }
  }
  printf("%d digests and %d of %d warp results differ\n", *wrong, differing, compared);
  return *wrong != 0 || differing != 0;
}
