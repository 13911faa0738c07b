# PyTorch's C++ names and headers as an extension finds them under torch_musa 2.7.1.
version: 1
target: musa
library: torch
title: PyTorch to torch_musa
naming: {CUDA: MUSA, Cuda: Musa, cuda: musa, CUSOLVER: MUSOLVER}
headers:
  # torch_musa has these of its own.
  ATen/cuda/CUDABlas.h: torch_musa/csrc/aten/musa/MUSABlas.h
  ATen/cuda/CUDAContext.h: torch_musa/csrc/aten/musa/MUSAContext.h
  ATen/cuda/CUDAContextLight.h: torch_musa/csrc/aten/musa/MUSAContextLight.h
  ATen/cuda/CUDADevice.h: torch_musa/csrc/core/Device.h
  ATen/cuda/CUDAEvent.h: torch_musa/csrc/core/MUSAEvent.h
  ATen/cuda/CUDAGeneratorImpl.h: torch_musa/csrc/aten/musa/MUSAGeneratorImpl.h
  ATen/cuda/CUDAGraph.h: torch_musa/csrc/aten/musa/MUSAGraph.h
  ATen/cuda/CUDAGraphsUtils.cuh: torch_musa/csrc/aten/musa/MUSAGraphsUtils.muh
  ATen/cuda/CachingHostAllocator.h: torch_musa/csrc/core/CachingHostAllocator.h
  ATen/cuda/Exceptions.h: torch_musa/csrc/aten/musa/Exceptions.h
  ATen/cuda/PinnedMemoryAllocator.h: torch_musa/csrc/core/PinnedMemoryAllocator.h
  ATen/cuda/detail/PhiloxCudaStateRaw.cuh: torch_musa/csrc/aten/musa/PhiloxMusaStateRaw.muh
  ATen/cuda/detail/UnpackRaw.cuh: torch_musa/csrc/aten/musa/UnpackRaw.muh
  c10/cuda/CUDACachingAllocator.h: torch_musa/csrc/core/MUSACachingAllocator.h
  c10/cuda/CUDADeviceAssertionHost.h: torch_musa/csrc/core/MUSADeviceAssertionHost.h
  c10/cuda/CUDAException.h: torch_musa/csrc/core/MUSAException.h
  c10/cuda/CUDAFunctions.h: torch_musa/csrc/core/MUSAFunctions.h
  c10/cuda/CUDAGraphsC10Utils.h: torch_musa/csrc/core/MUSAGraphsC10Utils.h
  c10/cuda/CUDAGuard.h: torch_musa/csrc/core/MUSAGuard.h
  c10/cuda/CUDAMiscFunctions.h: torch_musa/csrc/core/MUSAMiscFunctions.h
  c10/cuda/CUDAStream.h: torch_musa/csrc/core/MUSAStream.h
  c10/cuda/impl/CUDAGuardImpl.h: torch_musa/csrc/core/GuardImpl.h
  # It ships PyTorch's others as pytorch.musa.yaml renames them.
  ATen/cuda/*: ATen/musa/*
  ATen/cuda/*.cuh: ATen/musa/*.muh
  ATen/cuda/CUDA*.h: ATen/musa/MUSA*.h
  ATen/cuda/CUDA*.cuh: ATen/musa/MUSA*.muh
  ATen/native/cuda/*: ATen/native/musa/*
  ATen/native/cuda/*.cuh: ATen/native/musa/*.muh
  ATen/native/cuda/CUDA*.cuh: ATen/native/musa/MUSA*.muh
  c10/cuda/CUDA*.h: c10/musa/MUSA*.h
  THC/*.cuh: THC/*.muh
  ATen/cudnn/*: ~
names:
  # MUSA is the backend that PyTorch keeps for a vendor.
  kCUDA: kPrivateUse1
  DeviceType::CUDA: DeviceType::PrivateUse1
  DispatchKey::CUDA: DispatchKey::PrivateUse1
  Backend::CUDA: Backend::PrivateUse1
  at::DeviceType::CUDA: at::DeviceType::PrivateUse1
  c10::DeviceType::CUDA: c10::DeviceType::PrivateUse1
  torch::DeviceType::CUDA: torch::DeviceType::PrivateUse1
  at::DispatchKey::CUDA: at::DispatchKey::PrivateUse1
  c10::DispatchKey::CUDA: c10::DispatchKey::PrivateUse1
  torch::DispatchKey::CUDA: torch::DispatchKey::PrivateUse1
  at::Backend::CUDA: at::Backend::PrivateUse1
  c10::Backend::CUDA: c10::Backend::PrivateUse1
  torch::Backend::CUDA: torch::Backend::PrivateUse1
  AutogradCUDA: AutogradPrivateUse1
  AutocastCUDA: AutocastPrivateUse1
  torch::cuda::is_available: {to: 'at::musa::is_available', needs: torch_musa/csrc/aten/musa/MUSAContext.h}
  torch::cuda::device_count: {to: 'c10::musa::device_count', needs: torch_musa/csrc/core/MUSAFunctions.h}
  torch::cuda::synchronize: {to: 'c10::musa::device_synchronize', needs: torch_musa/csrc/core/MUSAFunctions.h}
by-rule: [
  at::cuda, c10::cuda, torch::cuda, AT_CUDA_CHECK, AT_CUDA_DRIVER_CHECK, C10_CUDA_CHECK, C10_CUDA_CHECK_WARN,
  C10_CUDA_DRIVER_CHECK, C10_CUDA_ERROR_HANDLED, C10_CUDA_IGNORE_ERROR, C10_CUDA_KERNEL_LAUNCH_CHECK,
  CUDACachingAllocator, CUDAEvent, CUDAGeneratorImpl, CUDAGraph, CUDAGuard, CUDAGuardImpl,
  CUDAMultiStreamGuard, CUDAStream, CUDAStreamGuard, OptionalCUDAGuard, OptionalCUDAStreamGuard,
  PhiloxCudaState, REGISTER_CUDA_DISPATCH, TORCH_CUDABLAS_CHECK, TORCH_CUSOLVER_CHECK, createCUDAGenerator,
  empty_cuda, getCUDADeviceAllocator, getCurrentCUDABlasHandle, getCurrentCUDABlasLtHandle,
  getCurrentCUDAStream, getDefaultCUDAGenerator, getDefaultCUDAStream, philox_cuda_state, setCurrentCUDAStream]
