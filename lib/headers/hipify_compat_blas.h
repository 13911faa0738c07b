// What cuBLAS has and hipBLAS lacks, from hipify-cpp. This header is also valid C.
#ifndef HIPIFY_COMPAT_BLAS_H
#define HIPIFY_COMPAT_BLAS_H

// ROCm 6 needs these for the types that CUDA and ROCm 7 use.
#ifndef HIPBLAS_V2
#define HIPBLAS_V2
#endif
#ifndef HIPBLAS_USE_HIP_HALF
#define HIPBLAS_USE_HIP_HALF
#endif
#include <hipblas/hipblas.h>

// Without a workspace of the caller's, the library keeps its own.
static inline hipblasStatus_t hipify_hipblasSetWorkspace(hipblasHandle_t handle, void* workspace,
                                                         size_t size) {
#if HIP_VERSION >= 70200000
  return hipblasSetWorkspace(handle, workspace, size);
#else
  (void)workspace, (void)size;
  return handle ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_INITIALIZED;
#endif
}

// The cuBLAS of the CUDA release that was stated for the translation.
static inline hipblasStatus_t hipify_hipblasGetVersion(hipblasHandle_t handle, int* version) {
  (void)handle;
  if (!version) return HIPBLAS_STATUS_INVALID_VALUE;
  *version = HIPIFY_CUDA_VERSION * 10;
  return HIPBLAS_STATUS_SUCCESS;
}

static inline hipblasStatus_t hipify_hipblasSgemmEx(
    hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n,
    int k, const float* alpha, const void* a, hipDataType typeA, int lda, const void* b,
    hipDataType typeB, int ldb, const float* beta, void* c, hipDataType typeC, int ldc) {
  return hipblasGemmEx(handle, transa, transb, m, n, k, alpha, a, typeA, lda, b, typeB, ldb, beta,
                       c, typeC, ldc, HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT);
}

// In C++, cuBLAS also takes the type of the data as the type of the computation.
#ifdef __cplusplus
extern "C++" {
static inline hipblasComputeType_t hipify_compute_type(hipblasComputeType_t type) { return type; }
static inline hipblasComputeType_t hipify_compute_type(hipDataType type) {
  switch (type) {
    case HIP_R_16F:
      return HIPBLAS_COMPUTE_16F;
    case HIP_R_32F:
    case HIP_C_32F:
      return HIPBLAS_COMPUTE_32F;
    case HIP_R_64F:
    case HIP_C_64F:
      return HIPBLAS_COMPUTE_64F;
    case HIP_R_32I:
      return HIPBLAS_COMPUTE_32I;
    default:  // No compute type has this number, so the call fails, as it does in cuBLAS.
      return (hipblasComputeType_t)15;
  }
}

static inline hipblasStatus_t hipblasGemmEx(hipblasHandle_t handle, hipblasOperation_t transa,
                                            hipblasOperation_t transb, int m, int n, int k,
                                            const void* alpha, const void* a, hipDataType typeA,
                                            int lda, const void* b, hipDataType typeB, int ldb,
                                            const void* beta, void* c, hipDataType typeC, int ldc,
                                            hipDataType compute, hipblasGemmAlgo_t algorithm) {
  return hipblasGemmEx(handle, transa, transb, m, n, k, alpha, a, typeA, lda, b, typeB, ldb, beta,
                       c, typeC, ldc, hipify_compute_type(compute), algorithm);
}

// Its arrays are constant, too.
template <class Compute>
static inline hipblasStatus_t hipblasGemmBatchedEx(
    hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n,
    int k, const void* alpha, const void* const* a, hipDataType typeA, int lda,
    const void* const* b, hipDataType typeB, int ldb, const void* beta, void* const* c,
    hipDataType typeC, int ldc, int count, Compute compute, hipblasGemmAlgo_t algorithm) {
  return hipblasGemmBatchedEx(handle, transa, transb, m, n, k, alpha, (const void**)a, typeA, lda,
                              (const void**)b, typeB, ldb, beta, (void**)c, typeC, ldc, count,
                              hipify_compute_type(compute), algorithm);
}

static inline hipblasStatus_t hipblasGemmStridedBatchedEx(
    hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n,
    int k, const void* alpha, const void* a, hipDataType typeA, int lda, long long strideA,
    const void* b, hipDataType typeB, int ldb, long long strideB, const void* beta, void* c,
    hipDataType typeC, int ldc, long long strideC, int count, hipDataType compute,
    hipblasGemmAlgo_t algorithm) {
  return hipblasGemmStridedBatchedEx(handle, transa, transb, m, n, k, alpha, a, typeA, lda, strideA,
                                     b, typeB, ldb, strideB, beta, c, typeC, ldc, strideC, count,
                                     hipify_compute_type(compute), algorithm);
}
}
#endif

#endif  // HIPIFY_COMPAT_BLAS_H
