// run: --target rocm
#ifndef USE_ROCM
#include <vector>
#endif
#if !defined(USE_ROCM) && !defined(__HIPCC__)
#include <cuda_fp16.h>
#endif
#ifdef USE_ROCM  // finds
#include <hip/hip_runtime.h>
#else
#include <cuda_runtime.h>
#endif
