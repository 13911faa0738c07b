# Any CUDA project to HIP. parts/generic.yaml has the passes that these settings feed.
version: 1
extends: [parts/generic, parts/rocm]
tables: [hip]
has-repairs: true
native-extensions: [.hip]
new-extensions: {.cu: .hip}
target-prefixes: [hip, HIP]
runtime-header: hip/hip_runtime.h
launch-macro: hipLaunchKernelGGL
target-passes:
  - pass: clashing-names
    suffix: _own
    names: [__lanemask_lt, __lanemask_gt, __lanemask_eq, __lane_id, __smid, __ballot64,
      __bitextract_u32, __bitextract_u64, __bitinsert_u32, __bitinsert_u64, __lastbit_u32_u64,
      __fns32, __fns64, __mbcnt_hi, __mbcnt_lo, __clock, __clock64, __named_sync,
      __work_group_barrier, wall_clock64, atomicAddNoRet, amd_mixed_dot, safeAtomicAdd,
      safeAtomicMax, safeAtomicMin, unsafeAtomicAdd, unsafeAtomicMax, unsafeAtomicMin,
      __rdtsc, __rdtscp]
  # Only C++ has the overload without flags.
  - {pass: calls, for: '*.c', rules: [{names: [cudaMallocHost], arguments: 2, defaults: {3: "0"}}]}
  - pass: vector-braces
  - {pass: own-operators, when: {not: $reverse}, attribute: '__attribute__((enable_if(true, "")))'}
  - {pass: status-names, when: {not: $reverse}, types: [CUresult]}
  - {pass: unset-variables, shuffles: [shfl, ShuffleUp, ShuffleDown, ShuffleIndex]}
  - {pass: static-symbols, marks: [__device__, __constant__], only-with: [Symbol]}
  - use: compat
  - use: types
  - use: reported-names
  - pass: option-strings
    only-with: [nvrtc]
    option: '--?(gpu-architecture|arch)(=((compute|sm)_.*)?)?|--?(use_fast_math|generate-line-info|lineinfo|device-debug|default-device|device-as-default-execution-space|extra-device-vectorization|restrict|dlto|dlink-time-opt|device-c|dc|G)|--?(fmad|ftz|prec-div|prec-sqrt|maxrregcount|rdc|relocatable-device-code|ptxas-options|Xptxas|diag-suppress)=.*'
    advice: is an option of NVRTC, but hipRTC takes Clang's, such as --offload-arch=gfx90a and -ffast-math
call-rules: [{use: calls}, {use: prototypes-roc, when: $roc}, {use: prototypes}]

# Empty on Linux, a mark for nvcc's own use, or a promise to the optimiser that HIP does not take.
dropped-words: [CUDART_CB, CUDA_CB, CUDAAPI, CUDARTAPI, __grid_constant__, __inline_hint__,
  __nv_pure__, __cudart_builtin__, __device_builtin__, __device_builtin_surface_type__,
  __device_builtin_texture_type__]

member-names:
  sparseCudaArraySupported: sparseHipArraySupported
  deferredMappingCudaArraySupported: deferredMappingHipArraySupported
  requestedHandleTypes: requestedHandleType

# The structs behind HIP's typedefs, which code may name without including a header.
struct-tags:
  hipGraphicsResource: _hipGraphicsResource
  hiprandGenerator_st: rocrand_generator_base_type
  hiprandDiscreteDistribution_st: rocrand_discrete_distribution_st

header-preambles:
  # ROCm 6 needs these for the types that CUDA and ROCm 7 use.
  hipblas/hipblas.h: &modern-hipblas |
    #ifndef HIPBLAS_V2
    #define HIPBLAS_V2
    #endif
    #ifndef HIPBLAS_USE_HIP_HALF
    #define HIPBLAS_USE_HIP_HALF
    #endif
  # cuBLASLt's header brings cuBLAS's with it.
  hipblaslt/hipblaslt.h: |
    #ifndef HIPBLAS_V2
    #define HIPBLAS_V2
    #endif
    #ifndef HIPBLAS_USE_HIP_HALF
    #define HIPBLAS_USE_HIP_HALF
    #endif
    #include <hipblas/hipblas.h>
  hipsolver/hipsolver.h: *modern-hipblas
  # rocBLAS would take complex numbers of its own.
  rocblas/rocblas.h: &hip-complex |
    #ifndef ROCM_MATHLIBS_API_USE_HIP_COMPLEX
    #define ROCM_MATHLIBS_API_USE_HIP_COMPLEX
    #endif
  rocsolver/rocsolver.h: *hip-complex
  # ROCm 6 hides the counterparts of cuDNN's backend API without it.
  miopen/miopen.h: |
    #ifndef MIOPEN_BETA_API
    #define MIOPEN_BETA_API 1
    #endif
  # CUDA's interop headers bring OpenGL's with them.
  hip/hip_gl_interop.h: |
    #include <GL/gl.h>

# parts/platform.rocm.yaml states their numbers.
numbered-macros:
  - names: [__CUDA_ARCH__]
    if-defined: __HIP_DEVICE_COMPILE__
    number: macro
    device-code: true
    check: arch-test
    advice: it is left so because the other branch holds PTX; check that this one suits device code
  - {names: [__CUDA_ARCH_LIST__], if-defined: __HIPCC__, number: macro, check: arch-test}
  - names: [CUDA_VERSION, CUDART_VERSION, __CUDA_API_VERSION, __CUDART_API_VERSION]
    if-defined: HIP_VERSION
    number: literal
    check: version-test
  - names: [__CUDACC_VER_MAJOR__, __CUDACC_VER_MINOR__, __CUDACC_VER_BUILD__]
    if-defined: __HIPCC__
    number: macro
    check: version-test
  - {names: [__CUDACC_VER__], check: version-test, advice: CUDA 9 removed it; test __CUDACC_VER_MAJOR__}

# In #if only: the compiler, and the include guards by which code learns what has been included.
macro-renames:
  __CUDACC__: __HIPCC__
  __NVCC__: __HIPCC__
  __CUDACC_RTC__: __HIPCC_RTC__
  __cuda_cuda_h__: HIP_INCLUDE_HIP_HIP_RUNTIME_H
  __CUDA_RUNTIME_H__: HIP_INCLUDE_HIP_HIP_RUNTIME_H
  __CUDA_RUNTIME_API_H__: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H
  __DRIVER_TYPES_H__: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H
  __VECTOR_TYPES_H__: HIP_INCLUDE_HIP_HIP_VECTOR_TYPES_H
  __VECTOR_FUNCTIONS_H__: HIP_INCLUDE_HIP_HIP_VECTOR_TYPES_H
  __LIBRARY_TYPES_H__: HIP_INCLUDE_HIP_LIBRARY_TYPES_H
  __TEXTURE_TYPES_H__: HIP_INCLUDE_HIP_TEXTURE_TYPES_H
  __MATH_CONSTANTS_H__: HIP_MATH_CONSTANTS_H
  CU_COMPLEX_H_: HIP_INCLUDE_HIP_HIP_COMPLEX_H
  __CUDA_FP16_H__: HIP_INCLUDE_HIP_HIP_FP16_H
  __CUDA_FP16_TYPES_EXIST__: HIP_INCLUDE_HIP_HIP_FP16_H
  __CUDA_BF16_H__: HIP_INCLUDE_HIP_HIP_BF16_H
  __CUDA_BF16_TYPES_EXIST__: HIP_INCLUDE_HIP_HIP_BF16_H
  __CUDA_FP8_H__: HIP_INCLUDE_HIP_HIP_FP8_H
  __CUDA_FP8_TYPES_EXIST__: HIP_INCLUDE_HIP_HIP_FP8_H
  __CUDA_GL_INTEROP_H__: HIP_GL_INTEROP_H
  CUDAGL_H: HIP_GL_INTEROP_H
  _COOPERATIVE_GROUPS_H_: HIP_INCLUDE_HIP_HIP_COOPERATIVE_GROUP_H
  CUBLAS_API_H_: HIPBLAS_H
  CUBLAS_V2_H_: HIPBLAS_H
  CUBLAS_H_: HIPBLAS_H
  _CUFFT_H_: HIPFFT_H_
  _CUFFTXT_H_: HIPFFTXT_H_
  CURAND_H_: HIPRAND_H_
  CURAND_KERNEL_H_: HIPRAND_KERNEL_H_
  CUSPARSE_H_: HIPSPARSE_H
  CUSPARSE_V2_H_: HIPSPARSE_H
  CUSPARSEAPI: HIPSPARSE_H
  CUSOLVER_COMMON_H_: HIPSOLVER_H
  CUSOLVERDN_H_: HIPSOLVER_H
  CUSOLVERSP_H_: HIPSOLVER_H
  CUSOLVERRF_H_: HIPSOLVER_H
  CUDNN_H_: MIOPEN_GUARD_MIOPEN_H_
