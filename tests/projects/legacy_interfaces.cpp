// cublas.h and the driver's old launch. The functions that they end in are defined here, and print
// what reaches them.
#include <cublas.h>
#include <cuda.h>

#include <cstdio>

extern "C" {
hipblasStatus_t hipblasCreate(hipblasHandle_t* handle) {
  *handle = handle;
  std::puts("create");
  return HIPBLAS_STATUS_SUCCESS;
}

hipblasStatus_t hipblasSgemm(hipblasHandle_t, hipblasOperation_t transa, hipblasOperation_t transb,
                             int m, int n, int k, const float* alpha, const float*, int lda,
                             const float*, int ldb, const float* beta, float*, int ldc) {
  std::printf("gemm %d %d %d %d %d %g %d %d %g %d\n", transa, transb, m, n, k, *alpha, lda, ldb,
              *beta, ldc);
  return transa == 0 ? HIPBLAS_STATUS_INVALID_VALUE : HIPBLAS_STATUS_SUCCESS;
}

hipblasStatus_t hipblasDtrsm(hipblasHandle_t, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int, int,
                             const double*, const double*, int, double*, int) {
  std::printf("trsm %d\n", side == HIPBLAS_SIDE_RIGHT && uplo == HIPBLAS_FILL_MODE_LOWER &&
                               trans == HIPBLAS_OP_C && diag == HIPBLAS_DIAG_UNIT);
  return HIPBLAS_STATUS_SUCCESS;
}

hipblasStatus_t hipblasIsamax(hipblasHandle_t, int n, const float*, int, int* result) {
  *result = n;
  return HIPBLAS_STATUS_SUCCESS;
}

hipError_t hipModuleLaunchKernel(hipFunction_t, unsigned width, unsigned height, unsigned depth,
                                 unsigned x, unsigned y, unsigned z, unsigned shared, hipStream_t,
                                 void**, void** extra) {
  struct Arguments {
    int count;
    float scale;
  };
  const auto* given = static_cast<const Arguments*>(extra[1]);
  std::printf("launch %u %u %u, %u %u %u, %u, %zu: %d %g\n", width, height, depth, x, y, z, shared,
              *static_cast<const size_t*>(extra[3]), given->count, given->scale);
  return hipSuccess;
}
}

int main() {
  float cell = 0;
  cublasSgemm('t', 'N', 1, 2, 3, 4, &cell, 5, &cell, 6, 7, &cell, 8);
  std::printf("error %d\n", cublasGetError());
  cublasSgemm('?', 'n', 1, 2, 3, 4, &cell, 5, &cell, 6, 7, &cell, 8);
  std::printf("error %d\n", cublasGetError());
  std::printf("error %d\n", cublasGetError());
  cublasDtrsm('R', 'L', 'c', 'U', 1, 1, 1, nullptr, 1, nullptr, 1);
  std::printf("largest %d\n", cublasIsamax(9, &cell, 1));

  char handles[2];
  const auto first = reinterpret_cast<CUfunction>(&handles[0]);
  const auto second = reinterpret_cast<CUfunction>(&handles[1]);
  cuFuncSetCacheConfig(first, CU_FUNC_CACHE_PREFER_L1);
  cuFuncSetBlockShape(first, 4, 5, 6);
  cuFuncSetSharedSize(first, 64);
  cuParamSeti(first, 0, 7);
  cuParamSeti(second, 0, 9);
  cuParamSetf(first, 4, 0.5F);
  cuParamSetSize(first, 8);
  cuParamSetSize(second, 4);
  cuLaunchGrid(first, 2, 3);
  cuLaunch(second);
  return cuParamSetv(first, 4094, &cell, sizeof cell) == CUDA_ERROR_INVALID_VALUE ? 0 : 1;
}
