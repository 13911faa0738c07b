# What `hipify-cpp check` knows of MUSA.
version: 1
title: MUSA
architectures: '(?i)(mp|mtt|s\d|\d).*'

# As torch_musa's sources have it: 128 lanes up to mp_22, and 32 after.
default-architecture: mp_22
default-lanes: 128
lanes: {mp_3: 32}   # by the start of the name

passes:
  - {pass: inline-ptx, advice: which Moore Threads GPUs cannot run; write it in C++ or add a branch for MUSA}

features:
  tensor-cores: uses NVIDIA's tensor cores; MUSA's have other fragment shapes
  clusters: uses NVIDIA's thread block clusters; go through global memory
  tensor-maps: uses NVIDIA's tensor memory accelerator; copy with plain loads and stores
advice:
  warp-mask: check that the mask names every lane that takes part
  narrow-ballot: check that 32 lanes are all that vote
  lane-shift: keep the lane number below 32
  arch-test: test __MUSA_ARCH__, which is 220 on mp_22 and 310 on mp_31
  capability-test: test the feature itself

# The tables' libraries, as reports call them.
libraries: {runtime: MUSA runtime, driver: MUSA driver API, device: MUSA device functions,
  fp16: MUSA half types, complex: MUSA complex numbers, blas: muBLAS, blaslt: muBLASLt,
  sparse: muSPARSE, solver: muSOLVER, fft: muFFT, rand: muRAND, dnn: muDNN, nccl: MCCL,
  cupti: MUPTI, npp: muPP, thrust: muThrust}
