# A profile like PyTorch's: a small table of its own, and no support headers.
version: 1
extends: parts/base
sources:
  - select: {ends-with: [.cu, .h]}
    paths: [{in: extension, replace: {.cu: .hip}}]
    passes:
      - pass: words
        tables:
          - {cudaMalloc: hipMalloc, cudaDeviceProp: hipDeviceProp_t, cuda_runtime.h: hip/hip_runtime.h,
             USE_CUDA: USE_ROCM, CUDA_VERSION: TORCH_HIP_VERSION, __CUDACC__: __HIPCC__}
defines: [USE_ROCM]
