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
own-helpers:   # by the type that the first parameter points to
  atomicAdd: [unsigned long]
  atomicAnd: [unsigned long]
  atomicCAS: [float, double, unsigned long]
  atomicExch: [double, unsigned long]
  atomicMax: [float, double, unsigned long]
  atomicMin: [float, double, unsigned long]
  atomicOr: [unsigned long]
  atomicSub: [float, double, unsigned long, unsigned long long]
  atomicXor: [unsigned long]
# Types that are distinct in CUDA, and one type in HIP.
type-aliases: {hipblasHandle_t: void*, hipblasLtHandle_t: void*, hipsparseHandle_t: void*,
  hipsolverHandle_t: void*, hipsolverDnHandle_t: void*, hipsparseMatDescr_t: void*, hipDeviceptr_t: void*}
vectors-are-unions: {before: "7.0"}
# Types that have a constructor only in HIP.
constructed-types: [hiprandState, hiprandState_t, hiprandStateXORWOW, hiprandStateXORWOW_t,
  hiprandStateMRG32k3a, hiprandStateMRG32k3a_t, hiprandStatePhilox4_32_10, hiprandStatePhilox4_32_10_t]

features:
  tensor-cores: uses NVIDIA's tensor cores; rocWMMA has a similar interface, with other fragment shapes
  clusters: uses thread block clusters, which AMD GPUs lack; go through global memory
  tensor-maps: uses NVIDIA's tensor memory accelerator; copy with plain loads and stores
features-of-some:   # by the start of the architecture's name
  images:
    not-on: [gfx94, gfx95]
    advice: needs a texture unit, which {} lacks; read plain memory there
advice:
  repair: translating with --repair mends it
  merged-statuses: "; translating with --repair mends it if the two do the same"
  warp-mask: HIP takes a 64-bit mask, such as __activemask()
  narrow-ballot: keep it in unsigned long long, and use __popcll and __ffsll
  launch-dimensions: HIP does not convert it to dim3; declare it dim3, or translate with --repair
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
