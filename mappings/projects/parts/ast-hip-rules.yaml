# What --ast knows of HIP, from the headers of ROCm 6.4 and CUDA 13. See docs/ast.md.
version: 1
items:
  # HIP's vector types have these as members or friends, which tie with a project's own.
  - vector-operators: ["*", "/", "+=", "-=", "*=", "/=", "++", "--"]
    hide-condition: "!defined(__HIP_PLATFORM_AMD__)"
    prefer-attribute: '__attribute__((enable_if(true, "")))'
    # HIP defines these and CUDA does not, so projects write their own.
    helpers:
      ["atomicAdd(unsigned long *, unsigned long)",
       "atomicAnd(unsigned long *, unsigned long)", "atomicCAS(double *, double, double)",
       "atomicCAS(float *, float, float)",
       "atomicCAS(unsigned long *, unsigned long, unsigned long)",
       "atomicExch(double *, double)", "atomicExch(unsigned long *, unsigned long)",
       "atomicMax(double *, double)", "atomicMax(float *, float)",
       "atomicMax(unsigned long *, unsigned long)", "atomicMin(double *, double)",
       "atomicMin(float *, float)", "atomicMin(unsigned long *, unsigned long)",
       "atomicOr(unsigned long *, unsigned long)", "atomicSub(double *, double)",
       "atomicSub(float *, float)", "atomicSub(unsigned long *, unsigned long)",
       "atomicSub(unsigned long long *, unsigned long long)",
       "atomicXor(unsigned long *, unsigned long)", "__lane_id()", "__lanemask_eq()",
       "__lanemask_gt()", "__lanemask_lt()", "__smid()", "__ffs(unsigned int)",
       "__ffsll(unsigned long long)"]

    # In CUDA these are the bits themselves; in HIP, structs that hold the bits.
    members: {"__half2_raw::x": x.x, "__half2_raw::y": y.x}

    conversions:
      - {from: uint3, to: dim3, write: "dim3(@.x, @.y, @.z)"}
      - {from: dim3, to: uint3, write: "make_uint3(@.x, @.y, @.z)"}

    device-launches: true
    host-only-prefixes: [cuda, cublas]
    launch-macros: [hipLaunchKernelGGL]
    # These let a file that is already translated be parsed again.
    stand-ins:
      hip/hip_runtime.h: |
        #pragma once
        typedef cudaStream_t hipStream_t;
        typedef cudaError_t hipError_t;
        #define HIP_KERNEL_NAME(...) __VA_ARGS__
        #define hipLaunchKernelGGL(kernel, grid, block, bytes, stream, ...) \
          kernel<<<(grid), (block), (bytes), (stream)>>>(__VA_ARGS__)
      hip/hip_runtime_api.h: ""
      hip/hip_fp16.h: |
        #include <cuda_fp16.h>
