// Calls of the runtime that take other arguments in HIP, from hipify-cpp.
#ifndef HIPIFY_COMPAT_CALLS_H
#define HIPIFY_COMPAT_CALLS_H

#include <hip/hip_runtime_api.h>

// HIP takes the source first.
static inline hipError_t hipify_hipGraphKernelNodeCopyAttributes(hipGraphNode_t destination,
                                                                 hipGraphNode_t source) {
  return hipGraphKernelNodeCopyAttributes(source, destination);
}

// The driver's copies find the direction from the addresses.
static inline hipError_t hipify_hipMemcpy(hipDeviceptr_t to, hipDeviceptr_t from, size_t size) {
  return hipMemcpy(to, from, size, hipMemcpyDefault);
}

static inline hipError_t hipify_hipMemcpyAsync(hipDeviceptr_t to, hipDeviceptr_t from, size_t size,
                                               hipStream_t stream) {
  return hipMemcpyAsync(to, from, size, hipMemcpyDefault, stream);
}

// CUDA 13 names a place by a location, not by a device. This is CUDA's number, as in ROCm 7.2.
#if HIP_VERSION >= 70200000
#define hipify_hipMemLocationTypeHost hipMemLocationTypeHost
#else
#define hipify_hipMemLocationTypeHost ((hipMemLocationType)2)
#endif

static inline int hipify_device_at(hipMemLocation location) {
  return location.type == hipMemLocationTypeDevice ? location.id : hipCpuDeviceId;
}

#ifdef __cplusplus
extern "C++" {
static inline hipError_t hipMemAdvise(const void* memory, size_t size, hipMemoryAdvise advice,
                                      hipMemLocation location) {
  return hipMemAdvise(memory, size, advice, hipify_device_at(location));
}

static inline hipError_t hipMemPrefetchAsync(const void* memory, size_t size,
                                             hipMemLocation location, unsigned flags,
                                             hipStream_t stream = 0) {
  return flags != 0 ? hipErrorInvalidValue
                    : hipMemPrefetchAsync(memory, size, hipify_device_at(location), stream);
}
}
#endif

// CUDA 13 makes a context with these requests, none of which HIP knows.
typedef struct hipify_hipCtxCreateParams {
  void* execAffinityParams;
  int numExecAffinityParams;
  void* cigParams;
} hipify_hipCtxCreateParams;

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
static inline hipError_t hipify_create_context(hipCtx_t* context,
                                               const hipify_hipCtxCreateParams* requests,
                                               unsigned flags, hipDevice_t device) {
  if (requests && (requests->numExecAffinityParams != 0 || requests->cigParams))
    return hipErrorNotSupported;
  return hipCtxCreate(context, flags, device);
}

// On AMD's GPUs every context of a device is its primary one.
static inline hipError_t hipify_hipStreamGetCtx(hipStream_t stream, hipCtx_t* context) {
  hipDevice_t device = 0;
  hipError_t status = hipStreamGetDevice(stream, &device);
  if (status == hipSuccess) status = hipDevicePrimaryCtxRetain(context, device);
  return status == hipSuccess ? hipDevicePrimaryCtxRelease(device) : status;
}
#pragma GCC diagnostic pop

// By the number of arguments, since C has no overloads.
#define HIPIFY_FIFTH(first, second, third, fourth, fifth, ...) fifth
#define hipify_hipCtxCreate(...) \
  HIPIFY_FIFTH(__VA_ARGS__, hipify_create_context, hipCtxCreate, )(__VA_ARGS__)

#endif  // HIPIFY_COMPAT_CALLS_H
