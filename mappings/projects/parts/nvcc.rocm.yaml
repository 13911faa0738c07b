# What nvcc's options and CUDA's libraries become on ROCm. nvcc-options.yaml explains the rows.
version: 1
options:
  x: {values: {c: [-x, c], c++: [-x, c++], cu: [-x, hip]}}
  # The flag does nothing for a host's source.
  default-stream:
    values: {legacy: [], 'null': [], per-thread: [-fgpu-default-stream=per-thread, -DHIP_API_PER_THREAD_DEFAULT_STREAM]}
  # ROCm 7's headers, and the compatibility headers, need C++17.
  std: {values: {c++03: &cxx17 [-std=c++17], c++11: *cxx17, c++14: *cxx17}}

# One that is not here has no counterpart. `roc` is what --roc links instead.
libraries:
  cudart: {to: amdhip64}
  cuda: {to: amdhip64}
  cudadevrt: {to: []}
  culibos: {to: []}
  cublas: {to: hipblas, roc: rocblas}
  cublasLt: {to: hipblaslt}
  cufft: {to: hipfft}
  curand: {to: hiprand, roc: rocrand}
  cusolver: {to: hipsolver, roc: rocsolver}
  cusolver_lapack: {to: []}
  cusolver_metis: {to: []}
  cusparse: {to: hipsparse, roc: rocsparse}
  cutensor: {to: hiptensor}
  cudnn: {to: MIOpen}
  nccl: {to: rccl}
  nvrtc: {to: hiprtc}
  nvrtc-builtins: {to: []}
  nvToolsExt: {to: roctx64}

# How hipify-nvcc drives the compiler, beyond what parts/verify.rocm.yaml says.
driver:
  # ROCm's Clang would make code that GCC cannot link into a program. HIP's results are nodiscard.
  # As with nvcc, a project's own wrapper of a shuffle may be given a variable that is not set.
  # The last four save a second compile: --repair would switch the same errors off with a pragma.
  compile-flags: [-fPIC, -Xclang=-no-enable-noundef-analysis,
    --no-offload-new-driver, -Qunused-arguments, -Wno-unknown-warning-option,
    -Wno-ignored-optimization-argument, -Wno-deprecated-ofast, -Wno-pass-failed, -Wno-unused-result, -Wno-unused-value,
    -Wno-c++11-narrowing, -Wno-register, -Wno-dynamic-exception-spec, -Wno-reserved-user-defined-literal]
  library-folders: ["{root}/lib", "{root}/lib64"]
  emulator-link-flags: ["--rocm-path={root}", "--offload-arch={architecture}"]
  relocatable:
    sections: [__CLANG_OFFLOAD_BUNDLE__hip-, __CLANG_OFFLOAD_BUNDLE__hipv4-, .llvm.offloading]
    code-symbol: __hip_fatbin
    registers: __hipRegisterFatBinary  # Every object calls it, but the result of a device link.
    link-flags: [--hip-link, -fgpu-rdc, --no-offload-new-driver, --emit-static-lib, -O3, "--rocm-path={root}",
      "--rocm-device-lib-path={device-libraries}", "--offload-arch={architecture}"]

# What `hipify-cpp toolkit` writes for the host's compiler.
toolkit:
  shared-names: [runtime, driver, complex]  # Every header gives those of these libraries.
  device-only: [device, cub, cooperative-groups, libcudacxx, thrust]
  # Errors that never occur. Code lists them in a `switch`, so each gets a number of its own.
  absent-errors: 'cudaError[A-Z]\w+|CUDA_ERROR_\w+|CU[A-Z]+_STATUS_[A-Z_]+|CUFFT_[A-Z_]*(ERROR|FAILURE|FAILED|DEPENDENCY)'
  more-names: {blas: fp16, blaslt: [blas, fp16], solver: [blas, sparse]}
  cxx-only: [fp16]
  # Code writes `struct` before these, so they become HIP's tags and not its typedefs.
  own-names: {cudaGraphicsResource: _hipGraphicsResource, CUgraphicsResource_st: _hipGraphicsResource}
  # What stands before the target's header, for every library or for one.
  preludes:
    all: |
      /* CUDA lets code ignore a status and use contexts. HIP's warnings would end a build with -Werror. */
      #pragma push_macro("nodiscard")
      #pragma push_macro("deprecated")
      #define nodiscard
      #define deprecated(advice)
      #include <hip/hip_runtime_api.h>
      #pragma pop_macro("deprecated")
      #pragma pop_macro("nodiscard")
    rand: &half-in-c |
      #if !defined(__cplusplus) && !defined(HIPIFY_HALF_IN_C)
      #define HIPIFY_HALF_IN_C
      typedef struct { unsigned short bits; } __half;
      #endif
    fp16: *half-in-c
  # What may be a function, of the names in the tables.
  function-names: '(hip|roc|nccl|miopen)\w*[^t]|(hip|roc|nccl|miopen)\w*[^_]t'
