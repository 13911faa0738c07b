# What serves a PyTorch extension when no torch is named. The reader replaces it with the module's.
# The names are those of PyTorch 2.6.0 (hipify 1) and 2.14.1 (hipify 2).
version: 1
extends: parts/pytorch-module
tables: [hip]
extensions: [.cu, .cuh, .c, .cc, .cpp, .h, .in, .hpp]
marked-files: {ends-with: [.cu, .cuh, .c, .cc, .cpp, .h, .hpp]}
walked-files:
  - {starts-with: third_party/nvfuser/}
  - {not: {starts-with: [.git/, build/, third_party/]}}
renamed-includes:
  - starts-with: [ATen/cuda, ATen/native/cuda, ATen/native/nested/cuda, ATen/native/quantized/cuda,
                  ATen/native/sparse/cuda, ATen/native/transformers/cuda]
  - {starts-with: THC, not: {starts-with: THCP}}
math-files: {ends-with: [.cu, .cuh], not: {contains: PowKernel}}
math-texts:
  - {find: "std::max(", replace: "::max("}
  - {find: "std::min(", replace: "::min("}
  - {find: "std::ceil(", replace: "::ceil("}
  - {find: "std::floor(", replace: "::floor("}
  - {find: "std::exp(", replace: "::exp("}
  - {find: "std::log(", replace: "::log("}
  - {find: "std::pow(", replace: "::pow("}
  - {find: "std::fabs(", replace: "::fabs("}
  - {find: "std::fmod(", replace: "::fmod("}
  - {find: "std::remainder(", replace: "::remainder("}
  - {find: "std::frexp(", replace: "::frexp("}
settings:
  v2: false
  built-in-texts:
    - {regex: '\bcub::', replace: "hipcub::", needs: "cub::"}
    - {regex: '([<"])cub/[\w/]+\.cuh', replace: '\1hipcub/hipcub.hpp', needs: cub/}

  # The tables rename the first five only where tokens show what they are.
  vendor-names:
    cuda: cuda
    cub: cub
    curand: curand
    cuda.h: cuda.h
    nccl.h: nccl.h
    "include <cuda.h": "include <hip/hip_runtime.h"
    'include "cuda.h': 'include "hip/hip_runtime.h'
    <nccl.h>: <rccl/rccl.h>
    driver_types.h: hip/driver_types.h
    thrust/system/cuda: thrust/system/hip

  torch-names:
    CUDA_LAUNCH_BLOCKING: AMD_SERIALIZE_KERNEL
    "CUDA_LAUNCH_BLOCKING=1": "AMD_SERIALIZE_KERNEL=3"
    CUDA_VERSION: TORCH_HIP_VERSION
    CUDNN_GRU: miopenGRU
    CUDNN_LSTM: miopenLSTM
    CUDNN_RNN_RELU: miopenRNNRELU
    CUDNN_RNN_TANH: miopenRNNTANH
    USE_CUDA: USE_ROCM
    c10/cuda/CUDAAlgorithm.h: c10/hip/HIPAlgorithm.h
    c10/cuda/CUDAAllocatorConfig.h: c10/hip/HIPAllocatorConfig.h
    c10/cuda/CUDADeviceAssertion.h: c10/hip/HIPDeviceAssertion.h
    c10/cuda/CUDADeviceAssertionHost.h: c10/hip/HIPDeviceAssertionHost.h
    c10/cuda/CUDAException.h: c10/hip/HIPException.h
    c10/cuda/CUDAFunctions.h: c10/hip/HIPFunctions.h
    c10/cuda/CUDAGraphsC10Utils.h: c10/hip/HIPGraphsC10Utils.h
    c10/cuda/CUDAMacros.h: c10/hip/HIPMacros.h
    c10/cuda/CUDAMathCompat.h: c10/hip/HIPMathCompat.h
    c10/cuda/CUDAMiscFunctions.h: c10/hip/HIPMiscFunctions.h
    c10/cuda/impl/CUDAGuardImpl.h: c10/hip/impl/HIPGuardImpl.h
    c10/cuda/impl/CUDATest.h: c10/hip/impl/HIPTest.h
    c10/cuda/impl/cuda_cmake_macros.h: c10/hip/impl/hip_cmake_macros.h
    cudnnRNNMode_t: miopenRNNMode_t
    magma_queue_create_from_cuda: magma_queue_create_from_hip

  hipify-1-names:
    ATen/cudnn/Handle.h: ATen/miopen/Handle.h
    C10_CUDA_CHECK: C10_HIP_CHECK
    C10_CUDA_CHECK_WARN: C10_HIP_CHECK_WARN
    C10_CUDA_CLEAR_ERROR: C10_HIP_CLEAR_ERROR
    C10_CUDA_ERROR_HANDLED: C10_HIP_ERROR_HANDLED
    C10_CUDA_IGNORE_ERROR: C10_HIP_IGNORE_ERROR
    C10_CUDA_KERNEL_LAUNCH_CHECK: C10_HIP_KERNEL_LAUNCH_CHECK
    CUDAAllocator: HIPAllocator
    CUDAAllocator::recordStream: HIPCachingAllocatorMasqueradingAsCUDA::recordStreamMasqueradingAsCUDA
    CUDAAllocatorConfig: HIPAllocatorConfig
    CUDACachingAllocator: HIPCachingAllocator
    CUDACachingAllocator::get: HIPCachingAllocatorMasqueradingAsCUDA::get
    CUDACachingAllocator::recordStream: HIPCachingAllocatorMasqueradingAsCUDA::recordStreamMasqueradingAsCUDA
    CUDAGuard: HIPGuardMasqueradingAsCUDA
    CUDAMultiStreamGuard: HIPMultiStreamGuardMasqueradingAsCUDA
    CUDAStream: HIPStreamMasqueradingAsCUDA
    CUDAStreamCaptureModeGuard: HIPStreamCaptureModeGuard
    CUDAStreamGuard: HIPStreamGuardMasqueradingAsCUDA
    OptionalCUDAGuard: OptionalHIPGuardMasqueradingAsCUDA
    OptionalCUDAStreamGuard: OptionalHIPStreamGuardMasqueradingAsCUDA
    c10/cuda/CUDACachingAllocator.h: ATen/hip/impl/HIPCachingAllocatorMasqueradingAsCUDA.h
    c10/cuda/CUDAGuard.h: ATen/hip/impl/HIPGuardImplMasqueradingAsCUDA.h
    c10/cuda/CUDAStream.h: ATen/hip/impl/HIPStreamMasqueradingAsCUDA.h
    c10::cuda: c10::hip
    c10::cuda::CUDAAllocator: c10::hip::HIPAllocator
    cuda::CUDAAllocator: hip::HIPAllocator
    cuda::CUDAAllocator::recordStream: hip::HIPCachingAllocatorMasqueradingAsCUDA::recordStreamMasqueradingAsCUDA
    cuda::CUDAAllocatorConfig: hip::HIPAllocatorConfig
    cuda::CUDACachingAllocator: hip::HIPCachingAllocator
    cuda::CUDACachingAllocator::get: hip::HIPCachingAllocatorMasqueradingAsCUDA::get
    cuda::CUDACachingAllocator::recordStream: hip::HIPCachingAllocatorMasqueradingAsCUDA::recordStreamMasqueradingAsCUDA
    cuda::CUDAGuard: hip::HIPGuardMasqueradingAsCUDA
    cuda::CUDAMultiStreamGuard: hip::HIPMultiStreamGuardMasqueradingAsCUDA
    cuda::CUDAStream: hip::HIPStreamMasqueradingAsCUDA
    cuda::CUDAStreamCaptureModeGuard: cuda::HIPStreamCaptureModeGuard
    cuda::CUDAStreamGuard: hip::HIPStreamGuardMasqueradingAsCUDA
    cuda::OptionalCUDAGuard: hip::OptionalHIPGuardMasqueradingAsCUDA
    cuda::OptionalCUDAStreamGuard: hip::OptionalHIPStreamGuardMasqueradingAsCUDA
    "cuda::compat::": "hip::compat::"
    cuda::current_device: hip::current_device
    cuda::device_synchronize: hip::device_synchronize
    cuda::getCurrentCUDAStream: hip::getCurrentHIPStreamMasqueradingAsCUDA
    cuda::getDefaultCUDAStream: hip::getDefaultHIPStreamMasqueradingAsCUDA
    cuda::getStreamFromExternal: hip::getStreamFromExternalMasqueradingAsCUDA
    cuda::getStreamFromPool: hip::getStreamFromPoolMasqueradingAsCUDA
    cuda::get_cuda_check_prefix: hip::get_cuda_check_prefix
    cuda::setCurrentCUDAStream: hip::setCurrentHIPStreamMasqueradingAsCUDA
    cuda::set_device: hip::set_device
    cudaDeviceAllocator: hipDeviceAllocator
    cudaHostAllocator: hipHostAllocator
    getCurrentCUDAStream: getCurrentHIPStreamMasqueradingAsCUDA
    getDefaultCUDAStream: getDefaultHIPStreamMasqueradingAsCUDA
    getStreamFromExternal: getStreamFromExternalMasqueradingAsCUDA
    getStreamFromPool: getStreamFromPoolMasqueradingAsCUDA
    pinned_use_cuda_host_register: pinned_use_hip_host_register
    setCurrentCUDAStream: setCurrentHIPStreamMasqueradingAsCUDA

  hipify-2-names:
    CUDNN_CHECK: MIOPEN_CHECK
    CUDNN_ENFORCE: MIOPEN_ENFORCE
    c10/cuda/CUDACachingAllocator.h: c10/hip/HIPCachingAllocator.h
    c10/cuda/CUDAEvent.h: c10/hip/HIPEvent.h
    c10/cuda/CUDAGuard.h: c10/hip/HIPGuard.h
    c10/cuda/CUDAStream.h: c10/hip/HIPStream.h
    c10/cuda/PeerToPeerAccess.h: c10/hip/PeerToPeerAccess.h
    cudnnCreate: miopenCreate
    cudnnDestroy: miopenDestroy
    cudnnHandle_t: miopenHandle_t
    cudnnSetStream: miopenSetStream
    "cudnnTensorDescriptor_t ": "miopenTensorDescriptor_t "
