# What nvcc's options and CUDA's libraries become on MUSA. nvcc-options.yaml explains the rows.
# These follow Moore Threads' documents and public projects, and were never given to mcc.
version: 1
options:
  x: {values: {c: [-x, c], c++: [-x, c++], cu: [-x, musa]}}
  # mcc is built on Clang 14, which has only the older names of some flags.
  use_fast_math: {to: -fgpu-flush-denormals-to-zero}
  default-stream: {values: {legacy: [], 'null': [], per-thread: [-DMUSA_API_PER_THREAD_DEFAULT_STREAM]}}
  resource-usage: {to: []}

# One that is not here has no counterpart.
libraries:
  cudart: {to: musart}
  cuda: {to: musa}
  cudadevrt: {to: []}
  culibos: {to: []}
  cublas: {to: mublas}
  cublasLt: {to: mublasLt}
  cufft: {to: mufft}
  curand: {to: murand}
  cusolver: {to: musolver}
  cusparse: {to: musparse}
  cudnn: {to: mudnn}
  nccl: {to: mccl}
  cupti: {to: mupti}

# How hipify-nvcc drives mcc, beyond what parts/verify.musa.yaml says.
driver:
  compile-flags: [-fPIC, -Qunused-arguments, -Wno-unknown-warning-option, -Wno-c++11-narrowing]
  library-folders: ["{root}/lib"]

# What `hipify-cpp toolkit` writes for the host's compiler.
toolkit:
  shared-names: [runtime, driver, complex, fp16]
  device-only: [device, thrust]
  more-names: {blaslt: blas, solver: [blas, sparse]}
