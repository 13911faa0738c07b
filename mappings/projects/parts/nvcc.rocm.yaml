# What nvcc's options and CUDA's libraries become on ROCm. nvcc-options.yaml explains the rows.
version: 1
options:
  x: {values: {c: [-x, c], c++: [-x, c++], cu: [-x, hip]}}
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
