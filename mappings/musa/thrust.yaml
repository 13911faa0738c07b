version: 1
target: musa
library: thrust
title: Thrust
naming: {cuda: musa}
headers:
  thrust/system/cuda/*: thrust/system/musa/*
by-rule: [thrust::cuda]
