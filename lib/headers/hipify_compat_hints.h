// CUDA's tuning hints that HIP lacks, from hipify-cpp.
//
// They change no result, so each is accepted and has no effect. This header is also valid C.
#ifndef HIPIFY_COMPAT_HINTS_H
#define HIPIFY_COMPAT_HINTS_H

#include <hip/hip_runtime_api.h>

// Percentages of shared memory.
typedef enum hipify_hipSharedCarveout {
  hipify_hipSharedmemCarveoutDefault = -1,
  hipify_hipSharedmemCarveoutMaxL1 = 0,
  hipify_hipSharedmemCarveoutMaxShared = 100
} hipify_hipSharedCarveout;

// Negative, so that no release of HIP takes them for limits of its own.
enum { hipify_hipLimitMaxL2FetchGranularity = -5, hipify_hipLimitPersistingL2CacheSize = -6 };

static inline hipError_t hipify_hipDeviceSetLimit(int limit, size_t value) {
  return limit < 0 ? hipSuccess : hipDeviceSetLimit((enum hipLimit_t)limit, value);
}

static inline hipError_t hipify_hipDeviceGetLimit(size_t* value, int limit) {
  if (limit >= 0) return hipDeviceGetLimit(value, (enum hipLimit_t)limit);
  *value = 0;
  return hipSuccess;
}

static inline hipError_t hipify_hipCtxResetPersistingL2Cache(void) { return hipSuccess; }

static inline hipError_t hipify_hipModuleFuncSetCacheConfig(hipFunction_t function,
                                                            hipFuncCache_t preference) {
  (void)preference;
  return function ? hipSuccess : hipErrorInvalidHandle;
}

static inline hipError_t hipify_hipStreamSetAttribute(hipStream_t stream,
                                                      hipLaunchAttributeID attribute,
                                                      const hipLaunchAttributeValue* value) {
  if (attribute == hipLaunchAttributeAccessPolicyWindow) return hipSuccess;
#if HIP_VERSION >= 70200000
  return hipStreamSetAttribute(stream, attribute, value);
#else
  (void)stream, (void)value;
  return hipErrorNotSupported;
#endif
}

static inline hipError_t hipify_hipGraphicsResourceSetMapFlags(hipGraphicsResource_t resource,
                                                               unsigned flags) {
  return resource && flags <= hipGraphicsRegisterFlagsWriteDiscard ? hipSuccess
                                                                   : hipErrorInvalidValue;
}

#endif  // HIPIFY_COMPAT_HINTS_H
