#include <cublas_v2.h>
#include <cusparse.h>
namespace merged_handles {
const char* nameOf(cublasHandle_t);
const char* nameOf(cusparseHandle_t);
template <class Handle> const char* ask(Handle handle) { return nameOf(handle); }
template <class Handle> struct Number;
template <> struct Number<cusparseMatDescr_t> { enum { value = 1 }; };
template <> struct Number<cusparseSpMatDescr_t> { enum { value = 2 }; };
// Never called: the emulator has no libraries.
inline void open(cublasHandle_t& handle) { cublasCreate(&handle); }
void run() {
  cublasHandle_t blas = nullptr;
  cusparseHandle_t sparse = nullptr;
  printf("merged handles: %s %s %d\n", ask(blas), ask(sparse), Number<cusparseSpMatDescr_t>::value);
}
const char* nameOf(cublasHandle_t) { return "blas"; }
const char* nameOf(cusparseHandle_t) { return "sparse"; }
}
