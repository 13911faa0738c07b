// Host queries that describe the device as the translated code sees it, from hipify-cpp.
//
// It has warps of 32 lanes, and the compute capability and CUDA release that were stated for the
// translation. HIP's own functions still describe the real GPU. This header is also valid C.
#ifndef HIPIFY_COMPAT_RUNTIME_H
#define HIPIFY_COMPAT_RUNTIME_H

#include <hip/hip_runtime_api.h>

static inline hipError_t hipify_hipDeviceComputeCapability(int* major, int* minor, int device) {
  const hipError_t status = hipDeviceComputeCapability(major, minor, device);
  if (status != hipSuccess) return status;
  *major = HIPIFY_COMPUTE_CAPABILITY / 100;
  *minor = HIPIFY_COMPUTE_CAPABILITY / 10 % 10;
  return status;
}

static inline hipError_t hipify_hipGetDeviceProperties(hipDeviceProp_t* properties, int device) {
  const hipError_t status = hipGetDeviceProperties(properties, device);
  if (status != hipSuccess) return status;
  properties->warpSize = 32;
  properties->major = HIPIFY_COMPUTE_CAPABILITY / 100;
  properties->minor = HIPIFY_COMPUTE_CAPABILITY / 10 % 10;
  return status;
}

static inline hipError_t hipify_hipDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute,
                                                      int device) {
  const hipError_t status = hipDeviceGetAttribute(value, attribute, device);
  if (status != hipSuccess) return status;
  if (attribute == hipDeviceAttributeWarpSize) *value = 32;
  if (attribute == hipDeviceAttributeComputeCapabilityMajor)
    *value = HIPIFY_COMPUTE_CAPABILITY / 100;
  if (attribute == hipDeviceAttributeComputeCapabilityMinor)
    *value = HIPIFY_COMPUTE_CAPABILITY / 10 % 10;
  return status;
}

static inline hipError_t hipify_hipRuntimeGetVersion(int* version) {
  const hipError_t status = hipRuntimeGetVersion(version);
  if (status == hipSuccess) *version = HIPIFY_CUDA_VERSION;
  return status;
}

static inline hipError_t hipify_hipDriverGetVersion(int* version) {
  const hipError_t status = hipDriverGetVersion(version);
  if (status == hipSuccess) *version = HIPIFY_CUDA_VERSION;
  return status;
}

// CUDA's succeed when no profiler is attached. HIP's always fail.
static inline hipError_t hipify_hipProfilerStart(void) { return hipSuccess; }
static inline hipError_t hipify_hipProfilerStop(void) { return hipSuccess; }

#endif  // HIPIFY_COMPAT_RUNTIME_H
