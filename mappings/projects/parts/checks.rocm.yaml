# What `hipify-cpp check` knows of ROCm.
version: 1
title: ROCm
takes-release-option: true
architectures: '(?i)gfx.*'

default-architecture: gfx90a
default-lanes: 64
lanes: {gfx10: 32, gfx11: 32, gfx12: 32}   # by the start of the name

emulation-prefix: hipify_
launch-macro: hipLaunchKernelGGL
passes:
  - {pass: inline-ptx, advice: which AMD GPUs cannot run; write it in C++ or add a branch for HIP}

# What HIP defines and CUDA does not, so that projects write their own.
own-operators: ["*", "/", "+=", "-=", "*=", "/=", "++", "--"]
own-helpers:   # by the type that the first parameter points to
  atomicCAS: [float, double]
  atomicExch: [double]
  atomicMax: [float, double]
  atomicMin: [float, double]
  atomicSub: [float, double]

features:
  tensor-cores: uses NVIDIA's tensor cores; rocWMMA has a similar interface, with other fragment shapes
  clusters: uses thread block clusters, which AMD GPUs lack; go through global memory
  tensor-maps: uses NVIDIA's tensor memory accelerator; copy with plain loads and stores
advice:
  warp-mask: HIP takes a 64-bit mask, such as __activemask()
  narrow-ballot: keep it in unsigned long long, and use __popcll and __ffsll
  launch-dimensions: HIP does not convert it to dim3; declare it dim3, or translate with --ast
  lane-shift: write 1ull
  arch-test: test __HIP_DEVICE_COMPILE__, or a macro such as __gfx90a__
  capability-test: test gcnArchName, or the feature itself
  launch-bounds: counts blocks on each multiprocessor in CUDA, but warps on each execution unit in HIP; convert it or leave it out

# The tables' libraries, as reports call them.
libraries: {runtime: HIP runtime, driver: HIP driver API, device: HIP device functions,
  fp16: HIP half types, complex: HIP complex numbers, cooperative-groups: HIP cooperative groups,
  rtc: hipRTC, blas: hipBLAS, blaslt: hipBLASLt, sparse: hipSPARSE, solver: hipSOLVER, fft: hipFFT,
  rand: hipRAND, dnn: MIOpen, tensor: hipTensor, cub: hipCUB, thrust: rocThrust, nccl: RCCL,
  nvtx: rocTX, libcudacxx: libcu++ (no counterpart), other: Other NVIDIA libraries}
