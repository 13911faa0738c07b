# What becomes of PyTorch's names in Python. docs/musa.md explains the keys.
version: 1
items:
  - pass: python-names
    for: '*.py'
    if-has: $python-if-has
    modules:
      torch.cuda: torch_musa
      torch.utils.cpp_extension: torch_musa.utils.musa_extension
    imports:
      torch.cuda: torch.musa
      torch.utils.cpp_extension: torch_musa.utils.musa_extension
      # torch_musa's module lacks these.
      torch.utils.cpp_extension.CppExtension: torch.utils.cpp_extension.CppExtension
      torch.utils.cpp_extension.HIP_HOME: torch.utils.cpp_extension.HIP_HOME
      torch.utils.cpp_extension.IS_HIP_EXTENSION: torch.utils.cpp_extension.IS_HIP_EXTENSION
      torch.utils.cpp_extension.ROCM_HOME: torch.utils.cpp_extension.ROCM_HOME
    paths:
      torch.cuda: torch.musa
      torch.cuda.nccl: torch.musa.mccl
      torch.backends.cuda: torch.backends.musa
      torch.version.cuda: torch.version.musa
      torch.utils.cpp_extension: torch_musa.utils.musa_extension
      torch.utils.cpp_extension.CppExtension: torch.utils.cpp_extension.CppExtension
    methods: {cuda: musa}
    attributes: {is_cuda: is_musa}
    names:
      CUDAExtension: MUSAExtension
      CUDA_HOME: MUSA_HOME
      CUDAGraph: MUSAGraph
      Backend.NCCL: Backend.MCCL
      ProcessGroupNCCL: ProcessGroupMCCL
      ProfilerActivity.CUDA: ProfilerActivity.MUSA
      is_nccl_available: is_mccl_available
    keywords:
      load: &just-in-time {cuda_sources: musa_sources, extra_cuda_cflags: extra_musa_cflags, with_cuda: with_musa}
      load_inline: *just-in-time
    strings:
      - match: 'cuda(:(\d*|%[ds]|\{.*\}))?|(\w+:\w+,)*(cuda:)?nccl(,\w+:\w+)*|torch\.cuda\.\w+Tensor'
        # There, it is a folder or a library.
        not-in: [/, join, joinpath, Path, glob, listdir, import_module, CDLL, find_library]
        not-in-files: [setup.py]  # There, it is a part of a module's name, by which others import it.
        replace: {cuda: musa, nccl: mccl}
      - {match: 'CUDA_(VISIBLE_DEVICES|LAUNCH_BLOCKING)', replace: {CUDA_VISIBLE_DEVICES: MUSA_VISIBLE_DEVICES, CUDA_LAUNCH_BLOCKING: MUSA_LAUNCH_BLOCKING}}
      - {match: CUDA, in: [impl, Library, register_kernel], replace: {CUDA: PrivateUse1}}
      - {match: nvcc, key: true, replace: {nvcc: mcc}}
      - {match: '\S*\.cuh?', replace: $new-extensions, when: {not: {any: [$keep-names, $in-place]}}}
