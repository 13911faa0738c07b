# The macros of MUSA. platform.rocm.yaml explains the keys.
version: 1
title: MUSA
tables: [musa]
newest-release: "4.0"

target-macros: [__MUSACC__, __MUSA__, USE_MUSA]
target-mode-macros: [__MUSA_ARCH__, MUSA_VERSION, MUSART_VERSION, REAL_MUSA_VERSION]
switches: [USE_MUSA]
macro-hints: [MUSA]

device-defines: [__MUSACC__, __MUSA__, __clang__]
undefines: [__HIPCC__, __HIP__, __HIP_PLATFORM_AMD__, __HIP_PLATFORM_HCC__, __HIP_DEVICE_COMPILE__,
  USE_ROCM, ROCM_VERSION]

# Whether these are defined carries over, but MUSA's numbers have another scale.
ported:
  device-defines: [__CUDACC__, __NVCC__]
  unknown: [__CUDA_ARCH__, __CUDACC_RTC__, CUDA_VERSION, CUDART_VERSION]
