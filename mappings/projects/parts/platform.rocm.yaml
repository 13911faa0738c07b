# The macros of ROCm. {major}, {minor} and {patch} are the parts of the chosen release, and
# {capability} is what --cuda-arch makes of __CUDA_ARCH__.
version: 1
title: ROCm
tables: [hip]
newest-release: "7.2"

# A test of one of these shows that its author has thought of the target.
target-macros: [__HIPCC__, __HIP__, __HIP_PLATFORM_AMD__, __HIP_PLATFORM_HCC__, USE_ROCM, USE_HIP]
target-mode-macros:   # defined on the target at times, or with an unknown number
  [__HIP_DEVICE_COMPILE__, __HIPCC_RTC__, __AMDGCN__, __AMDGPU__, __HCC__, HIP_VERSION,
   HIP_VERSION_MAJOR, HIP_VERSION_MINOR, ROCM_VERSION, TORCH_HIP_VERSION]
target-mode-prefixes: [__gfx, __GFX, __AMDGCN_, __HIP_ARCH_]
other-vendor-macros: [__HIP_PLATFORM_NVIDIA__, __HIP_PLATFORM_NVCC__]
# No compiler defines these. The project's build must.
switches: [USE_ROCM, USE_HIP]
# A macro with one of these in its name is looked up in the project's headers, which may derive it
# from those above. The name alone decides nothing.
macro-hints: [HIP, ROCM, AMD]
# What follows an include that begins so is written for the target.
native-includes: [hip/]
# HIP's vectors have these operators, and CUDA's have none. ast-hip-rules.yaml tells the AST pass.
vector-operators: ["*", "/", "+=", "-=", "*=", "/=", "++", "--"]

defines:
  - __HIP_PLATFORM_AMD__
  - HIP_VERSION_MAJOR={major}
  - HIP_VERSION_MINOR={minor}
  - HIP_VERSION=({major} * 10000000 + {minor} * 100000)
  - ROCM_VERSION=({major} * 10000 + {minor} * 100 + {patch})
  - TORCH_HIP_VERSION=({major} * 100 + {minor})
# Translation includes the runtime's header where nvcc did, so its guards count too.
device-defines: [__HIPCC__, __HIP__, __clang__, HIP_INCLUDE_HIP_HIP_RUNTIME_H,
  HIP_INCLUDE_HIP_HIP_RUNTIME_API_H]
device-pass-defines: [__HIP_DEVICE_COMPILE__]
undefines: [__HIP_PLATFORM_NVIDIA__, __HIP_PLATFORM_NVCC__, __MUSACC__, __MUSA_ARCH__, __MUSA__]

# The one CUDA device and toolkit that ported code sees.
ported:
  defines: [CUDA_VERSION=12000, CUDART_VERSION=12000, __CUDA_API_VERSION=12000, __CUDART_API_VERSION=12000]
  device-defines: [__CUDACC__, __NVCC__, __CUDACC_VER_MAJOR__=12, __CUDACC_VER_MINOR__=0,
    __CUDACC_VER_BUILD__=140, "__CUDA_ARCH_LIST__={capability}", __CUDA_RUNTIME_H__,
    __CUDA_RUNTIME_API_H__, __DRIVER_TYPES_H__, __cuda_cuda_h__]
  device-pass-defines: ["__CUDA_ARCH__={capability}"]
  unknown: [__CUDACC_RTC__]
