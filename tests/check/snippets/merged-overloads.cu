// run: --target rocm
const char* nameOf(cudaError_t error) { return ""; }
const char* nameOf(CUresult result) { return ""; }  // finds
const char* nameOf(cublasStatus_t status) { return ""; }
const char* nameOf(CUresult result, int width) { return ""; }
namespace driver { const char* nameOf(CUresult result) { return ""; } }
#ifdef DRIVER
void verify(CUresult result) {}
#else
void verify(cudaError_t error) {}
#endif
#ifdef __DRIVER_TYPES_H__
void expect(cudaError_t error) {}
#endif
#ifdef __cuda_cuda_h__
void expect(CUresult result) {}  // finds
#endif
void release(cublasHandle_t handle) {}
void release(cusparseHandle_t handle) {}  // finds
