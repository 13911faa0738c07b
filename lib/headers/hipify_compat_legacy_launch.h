// The driver's old way to launch, which gives a kernel its shape and arguments in separate calls,
// from hipify-cpp. This header is also valid C.
#ifndef HIPIFY_COMPAT_LEGACY_LAUNCH_H
#define HIPIFY_COMPAT_LEGACY_LAUNCH_H

#include <hip/hip_runtime_api.h>
#include <stdlib.h>
#include <string.h>

typedef struct hipify_launch {
  unsigned char arguments[4096];  // CUDA's limit.
  size_t argumentBytes;
  unsigned x, y, z, sharedBytes;
  hipFunction_t function;
  struct hipify_launch* next;
} hipify_launch;

// One list for the whole program, since one file may prepare what another launches.
extern hipify_launch* hipify_launches;
__attribute__((weak)) hipify_launch* hipify_launches;

// Null if there is no function or no memory. Threads may prepare different functions at once.
static inline hipify_launch* hipify_launch_of(hipFunction_t function) {
  hipify_launch* launch = __atomic_load_n(&hipify_launches, __ATOMIC_ACQUIRE);
  while (launch && launch->function != function) launch = launch->next;
  if (launch || !function) return launch;
  launch = (hipify_launch*)calloc(1, sizeof *launch);
  if (!launch) return launch;
  launch->function = function;
  launch->x = launch->y = launch->z = 1;
  while (!__atomic_compare_exchange_n(&hipify_launches, &launch->next, launch, 1, __ATOMIC_RELEASE,
                                      __ATOMIC_RELAXED)) {
  }
  return launch;
}

static inline hipError_t hipify_hipFuncSetBlockShape(hipFunction_t function, int x, int y, int z) {
  hipify_launch* launch = hipify_launch_of(function);
  if (!launch || x < 1 || y < 1 || z < 1) return hipErrorInvalidValue;
  launch->x = (unsigned)x, launch->y = (unsigned)y, launch->z = (unsigned)z;
  return hipSuccess;
}

static inline hipError_t hipify_hipFuncSetSharedSize(hipFunction_t function, unsigned bytes) {
  hipify_launch* launch = hipify_launch_of(function);
  if (!launch) return hipErrorInvalidValue;
  launch->sharedBytes = bytes;
  return hipSuccess;
}

static inline hipError_t hipify_hipParamSetSize(hipFunction_t function, unsigned bytes) {
  hipify_launch* launch = hipify_launch_of(function);
  if (!launch || bytes > sizeof launch->arguments) return hipErrorInvalidValue;
  launch->argumentBytes = bytes;
  return hipSuccess;
}

static inline hipError_t hipify_hipParamSetv(hipFunction_t function, int offset, const void* value,
                                             unsigned bytes) {
  hipify_launch* launch = hipify_launch_of(function);
  if (!launch || offset < 0 || (size_t)offset + bytes > sizeof launch->arguments)
    return hipErrorInvalidValue;
  memcpy(launch->arguments + offset, value, bytes);
  return hipSuccess;
}

static inline hipError_t hipify_hipParamSeti(hipFunction_t function, int offset, unsigned value) {
  return hipify_hipParamSetv(function, offset, &value, sizeof value);
}

static inline hipError_t hipify_hipParamSetf(hipFunction_t function, int offset, float value) {
  return hipify_hipParamSetv(function, offset, &value, sizeof value);
}

static inline hipError_t hipify_hipLaunchGridAsync(hipFunction_t function, int width, int height,
                                                   hipStream_t stream) {
  hipify_launch* launch = hipify_launch_of(function);
  if (!launch || width < 1 || height < 1) return hipErrorInvalidValue;
  void* extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, launch->arguments, HIP_LAUNCH_PARAM_BUFFER_SIZE,
                   &launch->argumentBytes, HIP_LAUNCH_PARAM_END};
  return hipModuleLaunchKernel(function, (unsigned)width, (unsigned)height, 1, launch->x, launch->y,
                               launch->z, launch->sharedBytes, stream, NULL, extra);
}

static inline hipError_t hipify_hipLaunchGrid(hipFunction_t function, int width, int height) {
  return hipify_hipLaunchGridAsync(function, width, height, NULL);
}

static inline hipError_t hipify_hipLaunch(hipFunction_t function) {
  return hipify_hipLaunchGrid(function, 1, 1);
}

#endif  // HIPIFY_COMPAT_LEGACY_LAUNCH_H
