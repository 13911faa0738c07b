#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cuda_awbarrier.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_pipeline.h>

#include <cuda/atomic>
#include <cuda/barrier>
#include <cuda/cmath>
#include <cuda/functional>
#include <cuda/latch>
#include <cuda/pipeline>
#include <cuda/semaphore>
#include <cuda/std/array>
#include <cuda/std/atomic>
#include <cuda/std/bit>
#include <cuda/std/chrono>
#include <cuda/std/cmath>
#include <cuda/std/complex>
#include <cuda/std/cstdint>
#include <cuda/std/cstring>
#include <cuda/std/functional>
#include <cuda/std/iterator>
#include <cuda/std/limits>
#include <cuda/std/memory>
#include <cuda/std/numeric>
#include <cuda/std/optional>
#include <cuda/std/span>
#include <cuda/std/tuple>
#include <cuda/std/type_traits>
#include <cuda/std/utility>
#include <nv/target>
// CUDA 13.0 has the algorithms under a private name.
#if __has_include(<cuda/std/__algorithm_>)
#include <cuda/std/__algorithm_>
#endif

namespace cg = cooperative_groups;
namespace cs = cuda::std;

#define BLOCK cg::this_thread_block()
#define RANK (number % 128)
#define FIRST (this - RANK)
#define TILE32 cg::tiled_partition<32>(BLOCK)
#define WIDE cg::tiled_partition<64>(BLOCK)
#define LABELLED cg::labeled_partition(TILE32, any % 3)

constexpr auto kBlock = cuda::thread_scope_block;
using Barrier = cuda::barrier<kBlock>;
typedef long long llong;
typedef unsigned long long ullong;

// Room for `Count` objects in shared memory, which nothing constructs.
template <class T, int Count = 1>
__device__ T* shared() {
  __shared__ __align__(16) char bytes[sizeof(T) * Count];
  return reinterpret_cast<T*>(bytes);
}

// One object for the whole block.
template <class T, class... Arguments>
__device__ T& made(Arguments... arguments) {
  if (BLOCK.thread_rank() == 0) new (shared<T>()) T(arguments...);
  BLOCK.sync();
  return *shared<T>();
}

// The thread's own value, as an atomic.
template <class T, cuda::thread_scope Scope = cuda::thread_scope_device>
__device__ cuda::atomic_ref<T, Scope> own(T value) {
  return cuda::atomic_ref<T, Scope>(shared<T, 128>()[BLOCK.thread_rank()] = value);
}

template <class Atomic, class T>
__device__ uint64_t operators(Atomic&& cell, T value) {
  const T a = cell++, b = ++cell, c = cell--, d = --cell, e = cell += value, f = cell -= 3;
  const T g = cell &= value, h = cell |= 9, i = cell ^= value, j = cell = 7;
  return mix(a, b, c, d, e, f, g, h, i, j, T(cell));
}

template <class Atomic, class T>
__device__ uint64_t exchanges(Atomic&& cell, T expected, T value) {
  const bool first = cell.compare_exchange_strong(expected, value);
  while (!cell.compare_exchange_weak(expected, T(), cuda::memory_order_acq_rel,
                                     cuda::memory_order_acquire)) {
  }
  cell.store(expected, cuda::memory_order_release);
  const T old = cell.exchange(value);
  return mix(first, bitsOf(old), bitsOf(cell.load(cuda::memory_order_acquire)));
}

struct alignas(8) Entry {
  int key;
  float value;
};

// Each round, every thread reads what another wrote before `meet`.
template <class Meet>
__device__ unsigned rounds(unsigned value, Meet meet) {
  unsigned* cells = shared<unsigned, 256>();
  for (unsigned round = 0, rank = BLOCK.thread_rank(); round < 3; ++round) {
    cells[round % 2 * 128 + rank] = value;
    meet(round);
    value = 3 * value + cells[round % 2 * 128 + (rank + 37) % 128];
  }
  return value;
}

template <class Semaphore>
__device__ void take(Semaphore& semaphore) {
  semaphore.acquire();
}

struct Tally {
  unsigned* count;
  __device__ void operator()() { ++*count; }
};

// Five batches pass through two stages, from the first 64 threads to the others.
template <class Pipeline>
__device__ unsigned handOver(Pipeline pipe, const Operands* first) {
  unsigned *cells = shared<unsigned, 128>(), total = 0;
  const unsigned rank = BLOCK.thread_rank();
  for (unsigned batch = 0; batch < 5; ++batch) {
    if (rank < 64) {
      pipe.producer_acquire();
      cuda::memcpy_async(cells + batch % 2 * 64 + rank, &first[rank + batch].u, 4, pipe);
      pipe.producer_commit();
    } else {
      pipe.consumer_wait();
      total = 3 * total + cells[batch % 2 * 64 + (rank + 9) % 64];
      pipe.consumer_release();
    }
  }
  return total;
}

template <class T>
__device__ uint64_t limits() {
  using Limits = cs::numeric_limits<T>;
  return mix(bitsOf(Limits::min()), bitsOf(Limits::max()), bitsOf(Limits::lowest()),
             bitsOf(Limits::epsilon()), bitsOf(Limits::infinity()), bitsOf(Limits::round_error()),
             bitsOf(Limits::denorm_min()), Limits::quiet_NaN() != Limits::quiet_NaN(),
             int(Limits::digits), int(Limits::digits10), int(Limits::max_digits10),
             int(Limits::min_exponent), int(Limits::max_exponent), int(Limits::min_exponent10),
             int(Limits::max_exponent10), bool(Limits::is_signed), bool(Limits::has_infinity));
}
