// Each name that the headers for the runtime, cuBLAS, cuBLASLt and NVTX supply.
#include <cublasLt.h>
#include <cuda.h>
#include <cuda_runtime.h>
#include <nvrtc.h>
#include <nvtx3/nvToolsExt.h>
#include <nvtx3/nvToolsExtCudaRt.h>

__global__ void kernel() {}

void hint(cudaStream_t stream, cudaGraphicsResource_t resource) {
  cudaFuncSetAttribute(kernel, cudaFuncAttributePreferredSharedMemoryCarveout,
                       cudaSharedmemCarveoutMaxShared);
  size_t size = 0;
  cudaDeviceGetLimit(&size, cudaLimitMaxL2FetchGranularity);
  cudaDeviceSetLimit(cudaLimitPersistingL2CacheSize, size);
  cudaDeviceSetLimit(cudaLimitStackSize, size);
  cudaStreamAttrValue value = {};
  const cudaStreamAttrID attribute = cudaStreamAttributeAccessPolicyWindow;
  cudaStreamSetAttribute(stream, attribute, &value);
  cudaCtxResetPersistingL2Cache();
  cudaGraphicsResourceSetMapFlags(resource, cudaGraphicsMapFlagsWriteDiscard);
}

void move(float* memory, CUdeviceptr to, CUdeviceptr from, cudaGraphNode_t a, cudaGraphNode_t b) {
  const cudaMemLocation host = {cudaMemLocationTypeHost, 0};
  cudaMemAdvise(memory, 4, cudaMemAdviseSetPreferredLocation, host);
  cudaMemPrefetchAsync(memory, 4, host, 0);
  cudaMemPrefetchAsync(memory, 4, host, 0, nullptr);
  cuMemcpy(to, from, 4);
  cuMemcpyAsync(to, from, 4, nullptr);
  cudaGraphKernelNodeCopyAttributes(a, b);
}

const char* multiply(cublasHandle_t blas, cublasLtMatmulDesc_t product, float* a, const void** many,
                     void** results, cudaDataType type) {
  const float one = 1;
  int version = 0;
  cublasGetVersion(blas, &version);
  cublasSetWorkspace(blas, a, 4);
  cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_SCALE_TYPE, &type, sizeof type);
  cublasSgemmEx(blas, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 1, &one, a, type, 1, a, type, 1, &one, a, type,
                1);
  cublasGemmBatchedEx(blas, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 1, &one, many, type, 1, many, type, 1,
                      &one, results, type, 1, 1, type, CUBLAS_GEMM_ALGO3);
  cublasGemmStridedBatchedEx(blas, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 1, &one, a, type, 1, 1, a, type,
                             1, 1, &one, a, type, 1, 1, 1, CUDA_R_32F, CUBLAS_GEMM_DEFAULT);
  return cublasGetStatusString(cublasGemmEx(blas, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 1, &one, a, type,
                                            1, a, type, 1, &one, a, type, 1, CUBLAS_COMPUTE_32F,
                                            CUBLAS_GEMM_DEFAULT_TENSOR_OP));
}

void annotate(cudaStream_t stream) {
  nvtxNameCudaStreamA(stream, "main");
  const nvtxDomainHandle_t domain = nvtxDomainCreateA("mine");
  nvtxEventAttributes_t event = {0};
  event.version = NVTX_VERSION;
  event.size = NVTX_EVENT_ATTRIB_STRUCT_SIZE;
  event.colorType = NVTX_COLOR_ARGB;
  event.messageType = NVTX_MESSAGE_TYPE_REGISTERED;
  event.message.registered = nvtxDomainRegisterStringA(domain, "step");
  nvtxDomainRangeEnd(domain, nvtxDomainRangeStartEx(domain, &event));
  nvtxRangePush("inner");
  nvtxRangePop();
}
