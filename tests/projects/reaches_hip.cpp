// Calls that HIP takes in another form. The program defines HIP's functions itself, and so sees
// what reaches them.
#include <cstdio>

#include <cublas_v2.h>
#include <cuda.h>
#include <cuda_gl_interop.h>
#include <cuda_runtime_api.h>

#ifdef __HIP_PLATFORM_AMD__
hipError_t hipGraphKernelNodeCopyAttributes(hipGraphNode_t source, hipGraphNode_t destination) {
  std::printf("from %s to %s\n", (const char*)source, (const char*)destination);
  return hipSuccess;
}

hipError_t hipMemAdvise(const void*, size_t, hipMemoryAdvise, int device) {
  std::printf("%s\n", device == hipCpuDeviceId ? "host" : device == 3 ? "device 3" : "elsewhere");
  return hipSuccess;
}

hipblasStatus_t hipblasGemmEx(hipblasHandle_t, hipblasOperation_t, hipblasOperation_t, int, int,
                              int, const void*, const void*, hipDataType, int, const void*,
                              hipDataType, int, const void*, void*, hipDataType, int,
                              hipblasComputeType_t type, hipblasGemmAlgo_t) {
  std::printf("%s\n", type == HIPBLAS_COMPUTE_32F ? "float" : "another type");
  return HIPBLAS_STATUS_SUCCESS;
}

hipError_t hipGraphicsGLRegisterBuffer(hipGraphicsResource** resource, GLuint buffer, unsigned) {
  *resource = (hipGraphicsResource*)(buffer == 7 ? "seven" : "eight");
  return hipSuccess;
}
hipError_t hipGraphicsUnregisterResource(hipGraphicsResource_t) { return hipSuccess; }
hipError_t hipGraphicsMapResources(int, hipGraphicsResource_t*, hipStream_t) { return hipSuccess; }
hipError_t hipGraphicsResourceGetMappedPointer(void** memory, size_t*, hipGraphicsResource_t from) {
  *memory = from;
  return hipSuccess;
}

int retained = 0;
hipError_t hipStreamGetDevice(hipStream_t stream, hipDevice_t* device) {
  *device = 1;
  return stream ? hipSuccess : hipErrorInvalidValue;
}
hipError_t hipDevicePrimaryCtxRetain(hipCtx_t* context, hipDevice_t device) {
  *context = (hipCtx_t)(device == 1 ? "context 1" : "another context");
  ++retained;
  return hipSuccess;
}
hipError_t hipDevicePrimaryCtxRelease(hipDevice_t) {
  --retained;
  return hipSuccess;
}
hipError_t hipDeviceSynchronize() {
  std::printf("waits, with %d retained\n", retained);
  return hipSuccess;
}
#endif

int main() {
  cudaGraphKernelNodeCopyAttributes((cudaGraphNode_t) "first", (cudaGraphNode_t) "second");
  cudaMemAdvise(nullptr, 4, cudaMemAdviseSetPreferredLocation, {cudaMemLocationTypeHost, 3});
  const cudaMemLocation device = {cudaMemLocationTypeDevice, 3};
  cudaMemAdvise(nullptr, 4, cudaMemAdviseSetPreferredLocation, device);
  cublasGemmEx(nullptr, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 1, nullptr, nullptr, CUDA_R_16F, 1, nullptr,
               CUDA_R_16F, 1, nullptr, nullptr, CUDA_R_16F, 1, CUDA_R_32F,
               CUBLAS_GEMM_DEFAULT_TENSOR_OP);

  cudaGLRegisterBufferObject(7);
  cudaGLRegisterBufferObject(8);
  cudaGLUnregisterBufferObject(7);
  for (GLuint buffer = 7; buffer <= 8; ++buffer) {
    void* memory = nullptr;
    std::puts(cudaGLMapBufferObject(&memory, buffer) == cudaSuccess ? (char*)memory : "gone");
  }

  CUcontext context = nullptr;
  if (cuStreamGetCtx(nullptr, &context) == CUDA_SUCCESS || context) return 1;
  cuStreamGetCtx((CUstream) "stream", &context);
  std::puts((char*)context);
  cuCtxSynchronize();
}
