# PyTorch for ROCm: what the checkout's tools/amd_build/build_amd.py does.
version: 1
extends: parts/pytorch-module
reader: build-amd
root-marker: [tools/amd_build/build_amd.py, tools/amd_build/build_pytorch_amd.py]
instead: {tools/amd_build/build_pytorch_amd.py: pytorch-classic}
# For `check`: what PyTorch's CMake files define for ROCm, and what they leave out.
defines: [USE_ROCM, AT_CUDA_ENABLED()=1, AT_ROCM_ENABLED()=1, AT_CUDNN_ENABLED()=0, AT_CUSPARSELT_ENABLED()=0]
undefines: [AT_USE_NV_CVT_INTRINSICS, FBCODE_CAFFE2, USE_CUDNN, USE_CUDSS, USE_CUFILE, USE_CUSPARSELT]
header-folders: [., aten/src]
check-words: {ballots: [WARP_BALLOT], device-marks: [C10_DEVICE, C10_HOST_DEVICE]}
not-built:
  - aten/src/ATen/cuda/detail/LazyNVRTC.cpp
  # Headers that are included only from code for CUTLASS, cuDNN or the driver.
  - "**/cutlass/**"
  - "**/cutlass_extensions/**"
  - aten/src/ATen/native/cudnn/*.h
  - aten/src/ATen/native/sparse/cuda/ComputeSparseTile.h
  - aten/src/ATen/native/sparse/cuda/SparseSemiStructuredPack.h
  - aten/src/ATen/native/sparse/cuda/StaticSort.h
  - aten/src/ATen/native/transformers/cuda/mem_eff_attention
  - c10/cuda/driver_api.h
settings:
  # The reader sets these from the script.
  script-includes: []
  script-ignores: []
  extra-files: []
  skip-in-place-files: false
  fix-up-files: []
  fix-up-passes: []
  copies: {}

  hip-paths:
    - {stop: true, for: {not: $out-of-place-files}}
    - $hip-names
    - {in: folder, append: hip, if-unchanged: folder}

sources:
  - files: $fix-up-files
    passes: $fix-up-passes

  - select:
      all:
        - [{ends-with: $extensions}, {is: $script-includes}]
        - {glob: $script-includes}
        - {not: {glob: $script-ignores}}
        - {any: $walked-files}
        - {any: $gpu-files}
        - {any: $out-of-place-files, when: $skip-in-place-files}
    files: $extra-files
    skip-marker: $marker
    paths: $hip-paths
    copies: $copies
    passes:
      - use: ast-pytorch
      - {pass: words, for: $special-files, tables: [$pytorch-names, $special-names]}
      - {pass: words, for: {any: $pytorch-files, not: $special-files}, tables: [$pytorch-names]}
      - {pass: words, for: {not: $pytorch-files}, tables: [$caffe2-names], whole-words: false}
      - {pass: text, rules: $path-texts}
      - {pass: include-paths, openings: $include-openings, names: $renamed-includes, paths: $hip-paths}
      - $closing-passes
      - {pass: prepend, for: $marked-files, line: $marker, copies-only: true}
