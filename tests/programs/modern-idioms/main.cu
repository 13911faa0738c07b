// Everyday uses of libcu++, cooperative groups, pipelines and wmma, together in one program.
#include <cstdio>

#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cuda/atomic>
#include <cuda/barrier>
#include <cuda/pipeline>
#include <cuda/std/array>
#include <cuda/std/bit>
#include <cuda/std/cmath>
#include <cuda/std/complex>
#include <cuda/std/cstdint>
#include <cuda/std/functional>
#include <cuda/std/limits>
#include <cuda/std/span>
#include <cuda/std/tuple>
#include <cuda/std/type_traits>
#include <cuda/std/utility>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <mma.h>
namespace cg = cooperative_groups;
using namespace nvcuda;
using cuda::std::complex;

__device__ cuda::atomic<int, cuda::thread_scope_device> counter{0};
__managed__ cuda::std::atomic<unsigned> hits;
__device__ cuda::std::tuple<int, float> two(int a) { return {a, a * .5f}; }
__device__ cuda::std::pair<int, int> minmax(int a, int b) {
  return a < b ? cuda::std::make_pair(a, b) : cuda::std::pair<int, int>(b, a);
}
template <class T, cuda::std::enable_if_t<cuda::std::is_integral<T>::value, int> = 0>
__device__ T twice(T a) {
  return 2 * a;
}
template <class G>
__device__ int sum(G g, int v) {
  for (int i = g.size() / 2; i; i /= 2) v += g.shfl_down(v, i);
  return v;
}
__device__ int viaBase(cg::thread_group g) {
  g.sync();
  return g.thread_rank() + g.size();
}
__global__ void useStandardLibrary(cuda::std::span<double> o, cuda::std::array<int, 4> in,
                                   complex<float>* z,
                                   cuda::atomic<long long, cuda::thread_scope_system>* big) {
  int t = threadIdx.x, n = 0;
  counter++;
  hits.fetch_add(2, cuda::std::memory_order_relaxed);
  big->fetch_add(t, cuda::memory_order_relaxed);
  if (t) return;
  auto [a, b] = two(in[2]);
  o[n++] = a + b;
  o[n++] = minmax(in[3], in[1]).first;
  o[n++] = twice(in.front());
  complex<float> w = z[0];
  w *= complex<float>(0, 2);
  w += 1.f;
  w /= complex<float>(2, 0);
  w -= z[0];
  z[1] = w;
  w.real(3);
  o[n++] = cuda::std::norm(w);
  o[n++] = (int)(1000 * cuda::std::arg(w));
  complex<double> p = cuda::std::polar(2.0, 0.5);
  o[n++] = (int)(1000 * cuda::std::sqrt(p).imag());
  o[n++] = (int)(1000 * cuda::std::pow(p, 2).real());
  o[n++] = (int)(1000 * cuda::std::log(p).real());
  o[n++] = (int)(1000 * cuda::std::sin(p).real());
  o[n++] = cuda::std::numeric_limits<cuda::std::uint16_t>::max();
  o[n++] = cuda::std::sqrt(16.f) + cuda::std::fabs(-2.f) + cuda::std::floor(2.5) +
           cuda::std::fma(1.f, 2.f, 3.f);
  int x = 1;
  auto r = cuda::std::ref(x);
  r.get()++;
  cuda::std::get<0>(cuda::std::make_tuple(r, 1)) += 5;
  o[n++] = x;
  o[n++] = cuda::std::multiplies<int>{}(3, in[1]) + cuda::std::greater<>{}(2, 1);
  for (auto v : in) o[n] += v;
  n++;
  o[n++] = cuda::std::tuple_size<decltype(two(1))>::value + cuda::std::get<float>(two(3));
  auto tt = cuda::std::forward_as_tuple(x, a);
  cuda::std::get<0>(tt) = 9;
  o[n++] = x;
  cuda::std::array<cuda::std::array<float, 2>, 2> m{{{1, 2}, {3, 4}}};
  o[n++] = m[1][0] + m.at(0).at(1);
  cuda::std::array q{1, 2, 3};
  o[n++] = q.size();
  o[n++] = cuda::std::not_fn(cuda::std::less<int>{})(1, 2);
  o[n++] = cuda::std::endian::native == cuda::std::endian::little;
  o[n++] = cuda::std::to_array({1, 2}).size() + cuda::std::size(in);
  cuda::std::span<int, 4> s{in};
  o[n++] = s.subspan<1, 2>().back() + s.empty();
}
__global__ void useGroups(int* o, const int* in) {
  __shared__ cg::block_tile_memory<256> mem;
  __shared__ int buf[256];
  cg::thread_block b = cg::this_thread_block(mem);
  cg::memcpy_async(b, buf, in, sizeof(int) * 256);
  cg::wait(b);
  auto t128 = cg::tiled_partition<128>(b);
  cg::thread_block_tile<64> t64 = cg::tiled_partition<64>(t128);
  auto t8 = cg::tiled_partition<8>(t64);
  int v = buf[b.thread_rank()];
  int r = cg::reduce(t128, v, cg::plus<int>()) + cg::exclusive_scan(t64, v) + sum(t8, v) +
          viaBase(t8) + t8.meta_group_rank() * t64.meta_group_size();
  if (v % 3) {
    auto g = cg::coalesced_threads();
    r += g.size();
  }
  r += cg::reduce(t64, v, cg::greater<int>()) + t64.shfl(v, 50) + t128.any(v == 77);
  o[b.thread_rank()] = r;
}
__global__ void usePipelines(int* o, const int* in) {
  auto block = cg::this_thread_block();
  extern __shared__ int sh[];
  __shared__ cuda::barrier<cuda::thread_scope::thread_scope_block> bar;
  if (block.thread_rank() == 0) init(&bar, block.size());
  block.sync();
  cuda::memcpy_async(block, sh, in, sizeof(int) * block.size(), bar);
  cuda::barrier<cuda::thread_scope_block>::arrival_token tok = bar.arrive();
  bar.wait(std::move(tok));
  cuda::pipeline<cuda::thread_scope_thread> p = cuda::make_pipeline();
  p.producer_acquire();
  cuda::memcpy_async(&sh[128 + threadIdx.x], &in[128 + threadIdx.x],
                     cuda::aligned_size_t<alignof(int)>(sizeof(int)), p);
  p.producer_commit();
  p.consumer_wait();
  __syncthreads();
  cuda::atomic_ref<int, cuda::thread_scope_device> ref(o[300]);
  ref.fetch_max(sh[255 - threadIdx.x]);
  int e = 0;
  cuda::atomic_ref<int, cuda::thread_scope_device>{o[301]}.compare_exchange_strong(
      e, 5, cuda::memory_order_acq_rel, cuda::memory_order_acquire);
  o[threadIdx.x] += sh[127 - threadIdx.x];
  p.consumer_release();
}
__global__ void useTensorCores(float* o) {
  __shared__ __align__(32) half a[256];
  __shared__ __align__(32) half c[256];
  for (int i = threadIdx.x; i < 256; i += 32) a[i] = i % 5;
  __syncwarp();
  wmma::fragment<wmma::matrix_a, 16, 16, 16, half, wmma::row_major> fa[2];
  wmma::fragment<wmma::matrix_b, 16, 16, 16, half, wmma::col_major> fb;
  wmma::fragment<wmma::accumulator, 16, 16, 16, half> fc;
  wmma::fill_fragment(fc, 0.0f);
  wmma::load_matrix_sync(fa[0], a, 16);
  fa[1] = fa[0];
  wmma::load_matrix_sync(fb, &a[0], 16);
  wmma::mma_sync(fc, fa[1], fb, fc);
  for (int i = 0; i < fc.num_elements; i++) fc.x[i] = __hmul(fc.x[i], __float2half(.5f));
  wmma::store_matrix_sync(c, fc, 16, wmma::mem_col_major);
  o[threadIdx.x] = c[threadIdx.x * 7];
  unsigned lane;
  asm("mov.u32 %0, %laneid;" : "=r"(lane));
  unsigned h;
  asm("cvt.rn.f16x2.f32 %0, %1, %1;" : "=r"(h) : "f"(1.f));
  o[lane] += h % 7;
}
template <class T>
T* managed(int n) {
  T* p;
  cudaMallocManaged(&p, n * sizeof(T));
  memset((void*)p, 0, n * sizeof(T));
  return p;
}
int main() {
  double* o = managed<double>(40);
  auto z = managed<complex<float>>(2);
  z[0] = {1, 2};
  auto big = new (managed<long long>(1)) cuda::atomic<long long, cuda::thread_scope_system>(3);
  useStandardLibrary<<<1, 64>>>({o, 40}, {4, 3, 9, 7}, z, big);
  cudaDeviceSynchronize();
  for (int i = 0; i < 21; i++) printf("%g ", o[i]);
  printf("| %g %g %lld %u\n", z[1].real(), z[1].imag(), big->load(), hits.load());
  int *in = managed<int>(256), *r = managed<int>(512);
  for (int i = 0; i < 256; i++) in[i] = i * 7 % 101;
  useGroups<<<1, 256>>>(r, in);
  usePipelines<<<1, 128, 1024>>>(r, in);
  float* f = managed<float>(32);
  useTensorCores<<<1, 32>>>(f);
  cudaDeviceSynchronize();
  unsigned h = 0;
  for (int i = 0; i < 512; i++) h = h * 31 + r[i];
  printf("%u %g %g\n", h, f[1], f[30]);
}
