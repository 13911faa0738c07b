// run: --target rocm
// run: --target musa
#include <cuda/pipeline>
#include <cuda/semaphore>
template <class Barrier>
__device__ void consume(Barrier& filled) { filled.arrive_and_wait(); }
__device__ void fill(int* items);
__global__ void roles(cuda::barrier<cuda::thread_scope_block>* filled, int* items) {
  const int warp = threadIdx.x / 32, second = warp - 1;
  if (second == 0)
    filled->wait(filled->arrive());  // finds
  else if (items) {
    consume(*filled);  // finds
  } else
    fill(items);
  filled->arrive_and_wait();
  if (threadIdx.x == 0) fill(items);
  consume(*filled);
  if (blockIdx.x == 0) consume(*filled);
  auto own = cuda::make_pipeline();
  if (warp == 0) own.consumer_wait();
}
__global__ void guard(cuda::binary_semaphore<cuda::thread_scope_device>* lock) {
  lock->acquire();  // finds
}
void host(cuda::binary_semaphore<cuda::thread_scope_system>& lock) { lock.acquire(); }
