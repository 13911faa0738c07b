#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <mma.h>

using namespace nvcuda;
using wmma::experimental::precision::b1;
using wmma::experimental::precision::s4;
using wmma::experimental::precision::u4;
using wmma::precision::tf32;
typedef __nv_bfloat16 bfloat16;

template <int Rows, int Columns, int Depth>
struct Shape {
  template <class Use, class T, class Layout = void>
  using Fragment = wmma::fragment<Use, Rows, Columns, Depth, T, Layout>;
};
using m16n16k16 = Shape<16, 16, 16>;
using m32n8k16 = Shape<32, 8, 16>;
using m8n32k16 = Shape<8, 32, 16>;
using m16n16k8 = Shape<16, 16, 8>;
using m8n8k4 = Shape<8, 8, 4>;
using m8n8k32 = Shape<8, 8, 32>;
using m8n8k128 = Shape<8, 8, 128>;

// Wider than any matrix, so that a row's length differs from its stride.
constexpr int kStride = 48, kTileBytes = 32 * kStride * 4;

// Small integers, whose sums are exact in any order.
template <class T>
__device__ T itemOf(T*, uint64_t dice) {
  return T(float(int(dice % 17) - 8));
}
__device__ signed char itemOf(signed char*, uint64_t dice) { return dice; }
__device__ unsigned char itemOf(unsigned char*, uint64_t dice) { return dice; }
__device__ unsigned itemOf(unsigned*, uint64_t dice) { return dice; }
// Some lie so near a limit that the sum overflows.
__device__ int itemOf(int*, uint64_t dice) { return dice % 3 ? dice : 0x7fffff00 + dice % 512; }
// The order of this sum is defined.
__device__ double itemOf(double*, uint64_t dice) { return int(dice) / 3e7; }

// A matrix of the warp's own in shared memory.
template <class T>
__device__ __noinline__ T* tileOf(unsigned seed) {
  __shared__ __align__(32) char tiles[3][kTileBytes];
  const unsigned thread = threadIdx.y * blockDim.x + threadIdx.x;
  T* tile = reinterpret_cast<T*>(tiles[thread / 32]);
  __syncwarp();
  for (unsigned at = thread % 32; at < (sizeof(T) < 8 ? 32 : 8) * kStride; at += 32) {
    const uint64_t dice = (seed * 4096ull + at + 1) * 0x9e3779b97f4a7c15ull;
    tile[at] = itemOf(tile, (dice ^ dice >> 29) * 0xbf58476d1ce4e5b9ull >> 32);
  }
  __syncwarp();
  return tile;
}

template <class Fragment>
__device__ uint64_t contents(const Fragment& fragment) {
  uint64_t mixed = mix(int(fragment.num_elements), int(fragment.num_storage_elements));
  // The sign of a sum of zeros is not defined.
  for (const auto& item : fragment.x) mixed = mix(double(item) + 0.0, mixed);
  return mixed;
}

template <class Shape, class Use, class T, class Layout>
__device__ auto operand(unsigned seed) {
  typename Shape::template Fragment<Use, T, Layout> fragment;
  constexpr int packed = int(fragment.num_elements) / int(fragment.num_storage_elements);
  using Stored = typename decltype(fragment)::storage_element_type;
  wmma::load_matrix_sync(fragment, tileOf<Stored>(seed), kStride * packed);
  return fragment;
}

template <class Shape, class T>
__device__ auto sums(unsigned seed, wmma::layout_t layout = wmma::mem_row_major) {
  typename Shape::template Fragment<wmma::accumulator, T> fragment;
  wmma::load_matrix_sync(fragment, tileOf<T>(seed), kStride, layout);
  return fragment;
}

// What each lane holds of both operands, in both layouts.
template <class Shape, class T>
__device__ uint64_t loaded(unsigned seed) {
  return mix(contents(operand<Shape, wmma::matrix_a, T, wmma::row_major>(seed)),
             contents(operand<Shape, wmma::matrix_a, T, wmma::col_major>(seed)),
             contents(operand<Shape, wmma::matrix_b, T, wmma::row_major>(seed)),
             contents(operand<Shape, wmma::matrix_b, T, wmma::col_major>(seed)));
}

// What each lane holds of an accumulator, and the memory around it after a store.
template <class Shape, class T>
__device__ uint64_t stored(unsigned seed, int lane) {
  const auto fragment = sums<Shape, T>(seed, seed & 1 ? wmma::mem_col_major : wmma::mem_row_major);
  T* tile = tileOf<T>(seed + 1);
  wmma::store_matrix_sync(tile, fragment, kStride,
                          seed & 2 ? wmma::mem_col_major : wmma::mem_row_major);
  __syncwarp();
  uint64_t mixed = contents(fragment);
  for (int at = lane; at < (sizeof(T) < 8 ? 32 : 8) * kStride; at += 32)
    mixed = mix(double(tile[at]), mixed);
  return mixed;
}

#define OPERANDS(Shape, T)                                                       \
  auto left = operand<Shape, wmma::matrix_a, T, wmma::row_major>(number / 32);   \
  auto right = operand<Shape, wmma::matrix_b, T, wmma::col_major>(number / 32 + 500)
#define PRODUCT(Shape, T, Sum, ...)                                  \
  OPERANDS(Shape, T);                                                \
  auto sum = sums<Shape, Sum>(number / 32 + 1000);                   \
  wmma::mma_sync(sum, left, right, sum, ##__VA_ARGS__);              \
  return mix(contents(left), contents(right), contents(sum))
