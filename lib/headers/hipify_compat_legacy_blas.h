// cuBLAS's first interface, cublas.h, which has no handles, from hipify-cpp.
//
// Its routines have the names of the present ones, so they are overloads, which only C++ gets.
// A call of one that is not here does not compile.
#ifndef HIPIFY_COMPAT_LEGACY_BLAS_H
#define HIPIFY_COMPAT_LEGACY_BLAS_H

// As in hipify_compat_blas.h. A header that takes the place of CUDA's must stand alone.
#ifndef HIPBLAS_V2
#define HIPBLAS_V2
#endif
#ifndef HIPBLAS_USE_HIP_HALF
#define HIPBLAS_USE_HIP_HALF
#endif
#include <hip/hip_runtime_api.h>
#include <hipblas/hipblas.h>

// One of each for the whole program.
extern hipblasHandle_t hipify_blas_handle;
extern hipblasStatus_t hipify_blas_error;
__attribute__((weak)) hipblasHandle_t hipify_blas_handle;
__attribute__((weak)) hipblasStatus_t hipify_blas_error;

static inline hipblasStatus_t cublasInit(void) {
  return hipify_blas_handle ? HIPBLAS_STATUS_SUCCESS : hipblasCreate(&hipify_blas_handle);
}

static inline hipblasStatus_t cublasShutdown(void) {
  const hipblasHandle_t handle = hipify_blas_handle;
  hipify_blas_handle = NULL;
  return handle ? hipblasDestroy(handle) : HIPBLAS_STATUS_SUCCESS;
}

// The routines return no status. This gives that of the last one that failed, once.
static inline hipblasStatus_t cublasGetError(void) {
  const hipblasStatus_t error = hipify_blas_error;
  hipify_blas_error = HIPBLAS_STATUS_SUCCESS;
  return error;
}

static inline void hipify_blas_note(hipblasStatus_t status) {
  if (status != HIPBLAS_STATUS_SUCCESS) hipify_blas_error = status;
}

// Many programs never call cublasInit.
static inline hipblasHandle_t hipify_blas(void) {
  hipify_blas_note(cublasInit());
  return hipify_blas_handle;
}

static inline hipblasStatus_t cublasSetKernelStream(hipStream_t stream) {
  return hipblasSetStream(hipify_blas(), stream);
}

static inline hipblasStatus_t cublasAlloc(int count, int size, void** memory) {
  if (count < 1 || size < 1) return HIPBLAS_STATUS_INVALID_VALUE;
  return hipMalloc(memory, (size_t)count * (size_t)size) == hipSuccess
             ? HIPBLAS_STATUS_SUCCESS
             : HIPBLAS_STATUS_ALLOC_FAILED;
}

static inline hipblasStatus_t cublasFree(void* memory) {
  return hipFree(memory) == hipSuccess ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INTERNAL_ERROR;
}

#ifdef __cplusplus
extern "C++" {
namespace hipify_blas_letters {

// Becomes whichever of hipBLAS's enumerations the routine takes. Their numbers are all above 100,
// so a letter that means nothing gives one that hipBLAS refuses.
struct Letter {
  char letter;

  bool is(char capital) const { return letter == capital || letter == capital - 'A' + 'a'; }
  operator hipblasOperation_t() const {
    if (is('C')) return HIPBLAS_OP_C;
    return is('N') ? HIPBLAS_OP_N : is('T') ? HIPBLAS_OP_T : hipblasOperation_t();
  }
  operator hipblasFillMode_t() const {
    if (is('U')) return HIPBLAS_FILL_MODE_UPPER;
    return is('L') ? HIPBLAS_FILL_MODE_LOWER : hipblasFillMode_t();
  }
  operator hipblasSideMode_t() const {
    return is('L') ? HIPBLAS_SIDE_LEFT : is('R') ? HIPBLAS_SIDE_RIGHT : hipblasSideMode_t();
  }
  operator hipblasDiagType_t() const {
    return is('U') ? HIPBLAS_DIAG_UNIT : is('N') ? HIPBLAS_DIAG_NON_UNIT : hipblasDiagType_t();
  }
};

}  // namespace hipify_blas_letters

#define HIPIFY_LETTER(name) (hipify_blas_letters::Letter{name})
#define HIPIFY_CALL(routine, ...) hipify_blas_note(routine(hipify_blas(), __VA_ARGS__))

// Each turns a vector or two into a number.
#define HIPIFY_MEASURE(Result, routine, T)                    \
  static inline Result routine(int n, const T* x, int incx) { \
    Result result = Result();                                 \
    HIPIFY_CALL(routine, n, x, incx, &result);                \
    return result;                                            \
  }
#define HIPIFY_DOT(routine, T)                                                 \
  static inline T routine(int n, const T* x, int incx, const T* y, int incy) { \
    T result = T();                                                            \
    HIPIFY_CALL(routine, n, x, incx, y, incy, &result);                        \
    return result;                                                             \
  }
#define HIPIFY_RANK_ONE(routine, T)                                                             \
  static inline void routine(int m, int n, T alpha, const T* x, int incx, const T* y, int incy, \
                             T* a, int lda) {                                                   \
    HIPIFY_CALL(routine, m, n, &alpha, x, incx, y, incy, a, lda);                               \
  }

// Those that every type of number has.
#define HIPIFY_ROUTINES(P, p, T)                                                                   \
  HIPIFY_MEASURE(int, hipblasI##p##amax, T)                                                        \
  HIPIFY_MEASURE(int, hipblasI##p##amin, T)                                                        \
  static inline void hipblas##P##scal(int n, T alpha, T* x, int incx) {                            \
    HIPIFY_CALL(hipblas##P##scal, n, &alpha, x, incx);                                             \
  }                                                                                                \
  static inline void hipblas##P##axpy(int n, T alpha, const T* x, int incx, T* y, int incy) {      \
    HIPIFY_CALL(hipblas##P##axpy, n, &alpha, x, incx, y, incy);                                    \
  }                                                                                                \
  static inline void hipblas##P##copy(int n, const T* x, int incx, T* y, int incy) {               \
    HIPIFY_CALL(hipblas##P##copy, n, x, incx, y, incy);                                            \
  }                                                                                                \
  static inline void hipblas##P##swap(int n, T* x, int incx, T* y, int incy) {                     \
    HIPIFY_CALL(hipblas##P##swap, n, x, incx, y, incy);                                            \
  }                                                                                                \
  static inline void hipblas##P##gemv(char trans, int m, int n, T alpha, const T* a, int lda,      \
                                      const T* x, int incx, T beta, T* y, int incy) {              \
    HIPIFY_CALL(hipblas##P##gemv, HIPIFY_LETTER(trans), m, n, &alpha, a, lda, x, incx, &beta, y,   \
                incy);                                                                             \
  }                                                                                                \
  static inline void hipblas##P##trsv(char uplo, char trans, char diag, int n, const T* a,         \
                                      int lda, T* x, int incx) {                                   \
    HIPIFY_CALL(hipblas##P##trsv, HIPIFY_LETTER(uplo), HIPIFY_LETTER(trans), HIPIFY_LETTER(diag),  \
                n, a, lda, x, incx);                                                               \
  }                                                                                                \
  static inline void hipblas##P##gemm(char transa, char transb, int m, int n, int k, T alpha,      \
                                      const T* a, int lda, const T* b, int ldb, T beta, T* c,      \
                                      int ldc) {                                                   \
    HIPIFY_CALL(hipblas##P##gemm, HIPIFY_LETTER(transa), HIPIFY_LETTER(transb), m, n, k, &alpha,   \
                a, lda, b, ldb, &beta, c, ldc);                                                    \
  }                                                                                                \
  static inline void hipblas##P##symm(char side, char uplo, int m, int n, T alpha, const T* a,     \
                                      int lda, const T* b, int ldb, T beta, T* c, int ldc) {       \
    HIPIFY_CALL(hipblas##P##symm, HIPIFY_LETTER(side), HIPIFY_LETTER(uplo), m, n, &alpha, a, lda,  \
                b, ldb, &beta, c, ldc);                                                            \
  }                                                                                                \
  static inline void hipblas##P##syrk(char uplo, char trans, int n, int k, T alpha, const T* a,    \
                                      int lda, T beta, T* c, int ldc) {                            \
    HIPIFY_CALL(hipblas##P##syrk, HIPIFY_LETTER(uplo), HIPIFY_LETTER(trans), n, k, &alpha, a, lda, \
                &beta, c, ldc);                                                                    \
  }                                                                                                \
  static inline void hipblas##P##trsm(char side, char uplo, char trans, char diag, int m, int n,   \
                                      T alpha, const T* a, int lda, T* b, int ldb) {               \
    HIPIFY_CALL(hipblas##P##trsm, HIPIFY_LETTER(side), HIPIFY_LETTER(uplo), HIPIFY_LETTER(trans),  \
                HIPIFY_LETTER(diag), m, n, &alpha, a, lda, b, ldb);                                \
  }

HIPIFY_ROUTINES(S, s, float)
HIPIFY_ROUTINES(D, d, double)
HIPIFY_ROUTINES(C, c, hipComplex)
HIPIFY_ROUTINES(Z, z, hipDoubleComplex)
HIPIFY_MEASURE(float, hipblasSnrm2, float)
HIPIFY_MEASURE(double, hipblasDnrm2, double)
HIPIFY_MEASURE(float, hipblasScnrm2, hipComplex)
HIPIFY_MEASURE(double, hipblasDznrm2, hipDoubleComplex)
HIPIFY_MEASURE(float, hipblasSasum, float)
HIPIFY_MEASURE(double, hipblasDasum, double)
HIPIFY_MEASURE(float, hipblasScasum, hipComplex)
HIPIFY_MEASURE(double, hipblasDzasum, hipDoubleComplex)
HIPIFY_DOT(hipblasSdot, float)
HIPIFY_DOT(hipblasDdot, double)
HIPIFY_DOT(hipblasCdotu, hipComplex)
HIPIFY_DOT(hipblasCdotc, hipComplex)
HIPIFY_DOT(hipblasZdotu, hipDoubleComplex)
HIPIFY_DOT(hipblasZdotc, hipDoubleComplex)
HIPIFY_RANK_ONE(hipblasSger, float)
HIPIFY_RANK_ONE(hipblasDger, double)
HIPIFY_RANK_ONE(hipblasCgeru, hipComplex)
HIPIFY_RANK_ONE(hipblasCgerc, hipComplex)
HIPIFY_RANK_ONE(hipblasZgeru, hipDoubleComplex)
HIPIFY_RANK_ONE(hipblasZgerc, hipDoubleComplex)

#undef HIPIFY_ROUTINES
#undef HIPIFY_RANK_ONE
#undef HIPIFY_DOT
#undef HIPIFY_MEASURE
#undef HIPIFY_CALL
#undef HIPIFY_LETTER
}
#endif

#endif  // HIPIFY_COMPAT_LEGACY_BLAS_H
