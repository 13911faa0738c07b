# PyTorch for MUSA: what torch_musa's port_cuda does. With --torch-musa, the reader replaces the
# tables and each setting below but `pyahocorasick` by the checkout's. These follow release 2.7.1.
version: 1
reader: port-cuda
root-variable: PYTORCH_REPO_PATH
default-output: build/generated_cuda_compatible
owns-outputs: true
text-only: true
tables: [musa]
defines: [USE_MUSA=1]
undefines: [USE_ROCM]
notes: [$missing-headers]
settings:
  pyahocorasick: 2  # The release whose matching is reproduced. torch_musa requires 2.0.0.
  missing-headers: >-
    without --torch-musa, these headers still have to come from torch_musa's tools/cuda_porting:
    include/c10/macros/cmake_macros.h, include/c10/musa/impl/musa_cmake_macros.h,
    include/ATen/musa/MUSAConfig.h and include/ATen/jit_macros.h
  macro-folder:
  macro-files: []
  macro-paths: []

  filtered: {contains: [.h, .cu, FakeQuantPerTensorAffine.cpp, FakeQuantPerChannelAffine.cpp]}
  source-files:
    - {starts-with: [aten/src/ATen/cuda/, aten/src/ATen/native/cuda/, c10/cuda/, torch/csrc/cuda/]}
    - all: [$filtered]
      starts-with:
        - aten/src/ATen/native/nested/
        - aten/src/ATen/native/quantized/
        - aten/src/ATen/native/sparse/
        - aten/src/ATen/native/transformers/
        - aten/src/THC/
        - c10/core/impl/
  installed-files: {starts-with: include/, not: include/ATen/ops/*, all: [$filtered]}
  folder-names:
    - {in: folder, replace: {cuda: musa}}
  file-names:
    - in: name
      replace: {.cu: .mu, CUDA: MUSA, cuda: musa}
      for: [{ends-with: [.cu, .cuh]}, {contains: [CUDA, cuda], of: name}]

  first-line: '#include "torch_musa/csrc/aten/musa/MUSAMacros.muh"'
  first-line-files:
    any: [{ends-with: [cu, cuh]}, {is: DistributionTemplates.h, of: name}]
    not: {contains: THC}
  kept-lines: ["constexpr DeviceType kCUDA = DeviceType::CUDA;\n"]
  kept-after: ["bool is_cuda() const noexcept"]
  no-rules-on: [cub/]

  json-files: []
  # PyTorch's own names, and words that the built-in tables leave alone in other projects.
  names:
    '#ifdef CUDART_VERSION': '#if 0'
    __CUDA_ARCH__: __MUSA_ARCH__
    AT_CUDA_CHECK: AT_MUSA_CHECK
    ATenCUDAGeneral.h: ATenMUSAGeneral.h
    cu: mu
    cubin: mubin
    cuda: musa
    CUDA_VERSION: MUSA_COMP_VERSION
    CUDAApplyUtils: MUSAApplyUtils
    CUDABLAS_BGEMM_ARGTYPES: MUSABLAS_BGEMM_ARGTYPES
    CUDACachingAllocator: MUSACachingAllocator
    CUDAConfig.h: MUSAConfig.h
    CUDADataType.h: MUSADataType.h
    CUDAEvent.h: MUSAEvent.h
    CUDAFunctions_inl.h: MUSAFunctions_inl.h
    CUDAGeneratorImpl: MUSAGeneratorImpl
    CUDAGraph.h: MUSAGraph.h
    CUDAGraphsUtils: MUSAGraphsUtils
    CUDAGuard: MUSAGuard
    CUDAHooks.h: MUSAHooks.h
    CUDAHooksInterface.h: MUSAHooksInterface.h
    CUDALoops: MUSALoops
    CUDAMacros.h: MUSAMacros.h
    CUDAMathCompat.h: MUSAMathCompat.h
    CUDART_VERSION: MUSART_VERSION
    CUDASparse.h: MUSASparse.h
    CUDASparseBlas.h: MUSASparseBlas.h
    CUDASparseDescriptors.h: MUSASparseDescriptors.h
    CUDAStream: MUSAStream
    CUDAUtils.h: MUSAUtils.h
    cupti: mupti
    CUPTI: MUPTI
    CUSOLVER_VERSION: MUSOLVER_VERSION
    CUSPARSE_VERSION: MUSPARSE_VERSION
    CUFFT_VERSION: MUFFT_VERSION
    getCurrentCUDAStream: getCurrentMUSAStream
    getDefaultCUDAGenerator: getDefaultMUSAGenerator
    getDefaultCUDAStream: getDefaultMUSAStream
    PhiloxCudaState: PhiloxMusaState
    REGISTER_CUDA_DISPATCH: REGISTER_MUSA_DISPATCH
    RegisterCUDADispatch: RegisterMUSADispatch
    setCurrentCUDAStream: setCurrentMUSAStream
    SparseCUDAApplyUtils: SparseMUSAApplyUtils
    TORCH_CUDABLAS_CHECK: TORCH_MUSABLAS_CHECK
    TORCH_CUSOLVER_CHECK: TORCH_MUSOLVER_CHECK
  rules:
    - {regex: 'C10_CUDA_(KERNEL_LAUNCH_CHECK|IGNORE_ERROR|ERROR_HANDLED|CHECK\(|API |IMPORT|EXPORT|BUILD_SHARED_LIBS)',
       needs: C10_CUDA_, replace: 'C10_MUSA_\1'}
    - {find: C10_CUDA_BUILD_MAIN_LIB, replace: C10_MUSA_BUILD_MAUN_LIB}  # As torch_musa spells it.
    - {find: C10_CUDA_CHECK_WARN(, replace: TORCH_MUSA_WARN(}
    - {regex: 'OptionalCUDA(Guard|StreamGuard)', needs: OptionalCUDA, replace: 'OptionalMUSA\1'}
    - {find: "impl::CUDAGuardImpl", replace: "impl::MUSAGuardImpl"}
    - {find: getCUDADeviceAllocator, replace: getMUSADeviceAllocator}
    - {find: c10_cuda_check_implementation, replace: c10_musa_check_implementation}
    - {find: cudaOccupancy, replace: musaOccupancy}
    - {find: empty_cuda, replace: empty_musa}
    - {find: philox_cuda_state, replace: philox_musa_state}
    - {find: set_cuda_dispatch_ptr(value), replace: set_privateuse1_dispatch_ptr(value)}
    - {find: .is_cuda(), replace: .is_privateuseone()}
    - {find: "DeviceType::CUDA", not-after: ["case ", "case c10::"], replace: "DeviceType::PrivateUse1"}
    - {find: "Device(kCUDA, current_device())", replace: "Device(kMUSA, current_device())"}
    - find: __syncthreads()
      replace: __SYNCTHREADS
      for: {not: {of: name, is: [DistributionTemplates.h, Dropout.cu, LossCTC.cu, RreluWithNoise.cu]}}
    # What torch_musa implements itself.
    - {regex: 'REGISTER_DISPATCH\((index_stub, &index|index_put_stub, &index_put)_kernel\);', needs: REGISTER_DISPATCH(index_}
    - {find: "at::musa::cub::mask_exclusive_sum("}
    - {find: "mask_data, maskPrefixSum_data, mask_numel);"}
    # Headers.
    - {find: .cuh>, replace: .muh>}
    - {find: cuda_cmake_macros, replace: musa_cmake_macros}
    - {find: cuda_dispatch.h, replace: musa_dispatch.h}
    - {find: <ATen/CUDAFunctions.h>, replace: <ATen/MUSAFunctions.h>}
    - {find: <ATen/musa/PhiloxMusaState.h>, replace: <ATen/musa/PhiloxCudaState.h>}
    - regex: '<c10/musa/(?:CUDA(CachingAllocator|DeviceAssertionHost|Exception|Functions|GraphsC10Utils|MiscFunctions)|MUSA(CachingAllocator|Guard|Stream))\.h>'
      needs: <c10/musa/
      replace: '"torch_musa/csrc/core/MUSA\1\2.h"'
    - {find: <c10/musa/impl/CUDAGuardImpl.h>, replace: '"torch_musa/csrc/core/GuardImpl.h"'}
    - regex: '<ATen/musa/(?:CUDA(Device)|(CachingHostAllocator|PinnedMemoryAllocator))\.h>'
      needs: <ATen/musa/
      replace: '"torch_musa/csrc/core/\1\2.h"'
    - regex: '<ATen/musa/CUDA(Blas\.h|Context\.h|ContextLight\.h|GraphsUtils\.muh)>'
      needs: <ATen/musa/
      replace: '"torch_musa/csrc/aten/musa/MUSA\1"'
    - regex: '<ATen/musa/(?:(Exceptions\.h|MUSAGeneratorImpl\.h)|detail/(UnpackRaw\.muh))>'
      needs: <ATen/musa/
      replace: '"torch_musa/csrc/aten/musa/\1\2"'
    - {find: <ATen/musa/detail/PhiloxCudaStateRaw.muh>, replace: '"torch_musa/csrc/aten/musa/PhiloxMusaStateRaw.muh"'}

  port:
    - pass: line-words
      json-files: $json-files
      libraries-left-out: [dnn, nccl, thrust]
      names: $names
      rules: $rules
      keep-lines: $kept-lines
      keep-after: $kept-after
      no-rules-on: $no-rules-on
      pyahocorasick: $pyahocorasick
    - {pass: prepend, when: $first-line, for: $first-line-files, line: $first-line}

sources:
  - {when: $macro-folder, root: $macro-folder, files: $macro-files, paths: $macro-paths, raw: true, prevails: true}
  - root: $torch
    select: $installed-files
    follow-links: true
    raw: true
    paths: [$folder-names, $file-names]
    passes: $port
  - select: $source-files
    follow-links: true
    raw: true
    paths: [$folder-names, $file-names]
    passes: $port
