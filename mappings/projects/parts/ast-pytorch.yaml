# --static-casts and --ast for PyTorch and its extensions on ROCm. See docs/ast.md.
version: 1
items:
  - pass: ast
    when: {any: [$static-casts, $ast, $repair]}
    casts: $static-casts
    fixes: [$ast, $repair]
    cuda-path: $cuda-path
    compile-commands: $compile-commands
    include-dirs: $include-dirs
    defines: $defines
    # The casts must fit the branches that ROCm compiles.
    project-defines: [USE_ROCM, ROCM_VERSION=60400, TORCH_HIP_VERSION=604]
    project-include-dirs: [., aten/src, build, build/aten/src, torch/csrc/api/include]
    precompile:
      [algorithm, array, atomic, chrono, complex, functional, iostream, limits, map, memory, mutex,
       numeric, optional, sstream, string, thread, tuple, unordered_map, unordered_set, variant, vector]
    includers: 4
    rules:
      - {use: ast-hip-rules}
      # These projects call HIP's own warp functions, whose masks have 64 bits.
      - mask-type: unsigned long long
        ballot-functions: [__activemask, __ballot, __ballot_sync, __match_any_sync, __match_all_sync]
        mask-functions:
          [__all_sync, __any_sync, __ballot_sync, __match_all_sync, __match_any_sync, __shfl_sync,
           __shfl_down_sync, __shfl_up_sync, __shfl_xor_sync]
        # CUDA has templates that take a kernel here; HIP takes only `const void*`.
        kernel-pointers:
          cudaFuncGetAttributes: 1
          cudaFuncSetAttribute: 0
          cudaFuncSetCacheConfig: 0
          cudaFuncSetSharedMemConfig: 0
          cudaGetFuncBySymbol: 1
          cudaLaunchKernel: 0
