version: 1
target: rocm
library: thrust
title: Thrust to rocThrust
naming: {cuda: hip, CUDA: HIP}
headers:
  thrust/system/cuda/*: thrust/system/hip/*
by-rule: [
  THRUST_DEVICE_SYSTEM_CUDA, thrust::cuda, thrust::cuda_category, thrust::system::cuda,
  thrust::system::cuda_category]
names:
  thrust::cuda_cub: thrust::hip_rocprim
