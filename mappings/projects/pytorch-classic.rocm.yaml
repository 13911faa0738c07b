# PyTorch of 2018 for ROCm: what the checkout's tools/amd_build/build_pytorch_amd.py does, in place.
version: 1
extends: parts/rocm
reader: build-pytorch-amd
root-marker: [tools/amd_build/build_pytorch_amd.py]
output-place: beside
owns-outputs: true
text-only: true
static-casts: true
launch: macro
# The tree is older than any toolkit that Clang reads, and the stand-ins parse faster.
cuda-path: none
settings:
  # The reader sets these from the checkout.
  script-includes: []
  script-ignores: []
  exempt-files: []
  torch-texts: []
  names: {}
  math-texts: []
  disabled-files: []
  disabling-passes: []

  # How disabled_features.yaml's modes are written.
  stub-body: assert(0);
  not-hip: "!defined(__HIP_PLATFORM_HCC__)"
  not-device: "!defined(__HIP_DEVICE_COMPILE__)"

  runtime-include: '#include "hip/hip_runtime.h"'
  device-files: {ends-with: [.cu, .cuh]}
  aten-device-files: {all: [{starts-with: aten/src/ATen/}, $device-files]}
  torch-files: {all: [{starts-with: torch/}, {ends-with: [.cpp, .h]}, {not: {ends-with: $exempt-files}}]}
  translated-files:
    all:
      - {glob: $script-includes}
      - {not: {glob: $script-ignores}}
      - {ends-with: [.cu, .cuh, .c, .cpp, .h, .in, .hpp]}

sources:
  - select: [$translated-files, $aten-device-files, $torch-files]
    files: $disabled-files
    passes:
      - pass: ast
        casts: $static-casts
        fixes: $ast
        cuda-path: $cuda-path
        compile-commands: $compile-commands
        include-dirs: $include-dirs
        defines: $defines
        standard: c++14
        project-include-dirs: [., aten/src, aten/src/TH, aten/src/THC]
        precompile: [ATen/ATen.h, ATen/cuda/CUDAContext.h, THC/THC.h, THC/THCTensor.hpp]
        includers: 2
        # ATen's generated headers do not exist yet, and HIP of that time needed every cast.
        unknown-arguments: cast
      - {pass: prepend, for: $aten-device-files, line: $runtime-include, unless-has: [$runtime-include]}
      - {pass: text, for: $torch-files, rules: $torch-texts}
      - $disabling-passes
      - {pass: words, for: $translated-files, tables: [$names]}
      - pass: text
        for: $translated-files
        when: {same: [$launch, macro]}
        rules:
          - {regex: '( detail?::) +\\\n +', replace: '\1', needs: " \\\n "}
      - {pass: launches, for: $translated-files, style: $launch, macro: hipLaunchKernelGGL}
      - {pass: text, for: {all: [$translated-files, $device-files]}, rules: $math-texts}
      - {pass: text, for: $translated-files, rules: [{find: __forceinline__, replace: inline}]}
      - pass: prepend
        for: $translated-files
        line: $runtime-include
        if-has: [__global__, hipLaunchKernelGGL, __shared__, {word: __syncthreads, then: '\('}]
        unless-has:
          - $runtime-include
          - "#include <hip/hip_runtime.h>"
          - '#include "hip/hip_runtime_api.h"'
          - "#include <hip/hip_runtime_api.h>"
      - pass: text
        for: $translated-files
        rules:
          - regex: 'extern\s+([\w()]+)?\s*__shared__\s+([\w:<>\s]+)\s+(\w+)\s*\[\s*\]\s*;'
            replace: 'HIP_DYNAMIC_SHARED(\1 \2, \3)'
            needs: __shared__
