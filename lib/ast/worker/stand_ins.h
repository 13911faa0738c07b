// Declarations that take the place of CUDA's headers: enough for the types of launch arguments and
// for the calls that the fixes look at. Any other CUDA name is an error that the parse survives.
#pragma once

#include <array>
#include <utility>

#include <llvm/ADT/StringRef.h>

namespace hipify::ast::worker {

inline constexpr llvm::StringLiteral kRuntimeStandIn = R"cuda(
#pragma once
#define __CUDACC__ 1
#define CUDA_VERSION 12080
#define CUDART_VERSION 12080
#define __CUDACC_VER_MAJOR__ 12
#define __CUDACC_VER_MINOR__ 8
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __managed__ __attribute__((device))
#define __grid_constant__
#define __forceinline__ __inline__ __attribute__((always_inline))
#define __launch_bounds__(...)
#define __cluster_dims__(...)
#define __maxnreg__(...)
#define __align__(n) __attribute__((aligned(n)))
#define CUDARTAPI
#define CUDART_CB
#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Every function can be called from both sides: which side a call is on decides no type.
#pragma clang force_cuda_host_device begin
#define __VECTORS(name, T)                                            \
  struct name##1 { T x; };          name##1 make_##name##1(T);        \
  struct name##2 { T x, y; };       name##2 make_##name##2(T, T);     \
  struct name##3 { T x, y, z; };    name##3 make_##name##3(T, T, T);  \
  struct name##4 { T x, y, z, w; }; name##4 make_##name##4(T, T, T, T);
__VECTORS(char, signed char) __VECTORS(uchar, unsigned char)
__VECTORS(short, short) __VECTORS(ushort, unsigned short)
__VECTORS(int, int) __VECTORS(uint, unsigned)
__VECTORS(long, long) __VECTORS(ulong, unsigned long)
__VECTORS(longlong, long long) __VECTORS(ulonglong, unsigned long long)
__VECTORS(float, float) __VECTORS(double, double)
#undef __VECTORS
struct dim3 {
  unsigned x, y, z;
  constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
  constexpr dim3(uint3 v) : x(v.x), y(v.y), z(v.z) {}
  constexpr operator uint3() const { return uint3{x, y, z}; }
};
extern const __device__ uint3 threadIdx, blockIdx;
extern const __device__ dim3 blockDim, gridDim;
extern const __device__ int warpSize;

enum cudaError { cudaSuccess };
typedef cudaError cudaError_t;
typedef struct CUstream_st* cudaStream_t;
typedef struct CUevent_st* cudaEvent_t;
typedef struct cudaArray* cudaArray_t;
typedef unsigned long long cudaTextureObject_t, cudaSurfaceObject_t;
enum cudaFuncAttribute {
  cudaFuncAttributeMaxDynamicSharedMemorySize, cudaFuncAttributePreferredSharedMemoryCarveout
};
enum cudaFuncCache {
  cudaFuncCachePreferNone, cudaFuncCachePreferShared, cudaFuncCachePreferL1, cudaFuncCachePreferEqual
};
enum cudaSharedMemConfig {
  cudaSharedMemBankSizeDefault, cudaSharedMemBankSizeFourByte, cudaSharedMemBankSizeEightByte
};
struct cudaFuncAttributes { int numRegs, maxThreadsPerBlock; size_t sharedSizeBytes; };
struct cudaExtent { size_t width, height, depth; };
struct cudaPitchedPtr { void* ptr; size_t pitch, xsize, ysize; };
extern "C" unsigned __cudaPushCallConfiguration(dim3, dim3, size_t = 0, void* = 0);
template <class T> cudaError_t cudaMalloc(T**, size_t);
cudaError_t cudaFree(void*);
cudaError_t cudaGetLastError();
cudaError_t cudaDeviceSynchronize();

#define __MIN_MAX(T) T min(T, T); T max(T, T);
__MIN_MAX(int) __MIN_MAX(unsigned) __MIN_MAX(long) __MIN_MAX(unsigned long)
__MIN_MAX(long long) __MIN_MAX(unsigned long long) __MIN_MAX(float) __MIN_MAX(double)
#undef __MIN_MAX
#pragma clang force_cuda_host_device end

__device__ void __syncthreads();
__device__ void __syncwarp(unsigned = ~0u);
__device__ unsigned __activemask();
__device__ unsigned __ballot(int);
__device__ unsigned __ballot_sync(unsigned, int);
__device__ int __all_sync(unsigned, int);
__device__ int __any_sync(unsigned, int);
template <class T> __device__ unsigned __match_any_sync(unsigned, T);
template <class T> __device__ unsigned __match_all_sync(unsigned, T, int*);
template <class T> __device__ T __shfl_sync(unsigned, T, int, int = 32);
template <class T> __device__ T __shfl_up_sync(unsigned, T, unsigned, int = 32);
template <class T> __device__ T __shfl_down_sync(unsigned, T, unsigned, int = 32);
template <class T> __device__ T __shfl_xor_sync(unsigned, T, int, int = 32);
__device__ int __popc(unsigned);
__device__ int __ffs(int);
__device__ int __clz(int);
)cuda";

inline constexpr llvm::StringLiteral kHalfStandIn = R"cuda(
#pragma once
#pragma clang force_cuda_host_device begin
#define __SMALL_FLOAT(T)                                                      \
  struct T##_raw { unsigned short x; };                                       \
  struct T##2_raw { unsigned short x, y; };                                   \
  struct T {                                                                  \
    T() = default; T(const T##_raw&); T(float); T(double); T(int); T(unsigned); \
    T(long); T(unsigned long); T(long long); T(unsigned long long);           \
    operator float() const; operator T##_raw() const;                         \
   protected:                                                                 \
    unsigned short __x;                                                       \
  };                                                                          \
  struct T##2 {                                                               \
    T x, y;                                                                   \
    T##2() = default; T##2(const T&, const T&); T##2(const T##2_raw&);        \
    operator T##2_raw() const;                                                \
  };
__SMALL_FLOAT(__half)
__SMALL_FLOAT(__nv_bfloat16)
#undef __SMALL_FLOAT
typedef __half half;
typedef __half2 half2;
typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;
__half __float2half(float);
float __half2float(__half);
__nv_bfloat16 __float2bfloat16(float);
float __bfloat162float(__nv_bfloat16);
#pragma clang force_cuda_host_device end
)cuda";

using StandIn = std::pair<llvm::StringRef, llvm::StringRef>;

// The empty ones keep a project's file of the same name from being taken for CUDA's.
inline constexpr std::array<StandIn, 6> kToolkitStandIns{{
    {"cuda_runtime.h", kRuntimeStandIn},
    {"cuda_fp16.h", kHalfStandIn},
    {"cuda_bf16.h", "#include <cuda_fp16.h>\n"},
    {"cuComplex.h",
     "#pragma once\ntypedef float2 cuFloatComplex, cuComplex;\ntypedef double2 cuDoubleComplex;\n"},
    {"cuda.h", ""},
    {"cuda_runtime_api.h", ""},
}};

}  // namespace hipify::ast::worker
