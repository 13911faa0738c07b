// run: --target rocm
#if defined(USE_ROCM) || defined(__HIPCC__)
#endif
#ifdef USE_HIP_PROFILER
#endif
#ifdef USE_HIP  // finds
#define devSync hipDeviceSynchronize
#else
#define devSync cudaDeviceSynchronize
#endif
#ifndef USE_HIP
#endif
