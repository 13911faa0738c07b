# A PyTorch extension for ROCm: what torch.utils.cpp_extension gets from PyTorch's hipify module.
version: 1
extends: parts/torch-built-in
reader: hipify-call
root-marker: [setup.py]
owns-outputs: false
has-repairs: true
# Each extension in a folder keeps the outputs of the others.
scope: [$script-includes, $script-ignores, $extra-files, $extra-files-only, $extensions]
# What torch.utils.cpp_extension gives to the compiler.
verify:
  project-defines:
    [USE_ROCM=1, HIPBLAS_V2, CUDA_HAS_FP16=1, __HIP_NO_HALF_OPERATORS__=1,
     __HIP_NO_HALF_CONVERSIONS__=1, TORCH_API_INCLUDE_EXTENSION_H, TORCH_EXTENSION_NAME=extension]
  python-packages:
    torch: [include, include/torch/csrc/api/include, include/TH, include/THC, include/THH]
settings:
  runtime-header:  # PyTorch adds no header for being used, so neither does parts/repair.
  # The arguments of hipify(). Paths and globs are relative to the root.
  call-includes: []
  call-ignores: []
  call-extensions: []
  call-header-extensions: []
  header-include-dirs: []
  extra-files: []
  extra-files-only: false
  custom-map:

  # The reader sets these from them.
  script-includes: ["*"]
  script-ignores: []
  header-extensions: [.cuh, .h, .hpp]
  search-folders: []
  header-folders: []
  custom-names:

  candidates:
    glob: $script-includes
    not: {glob: $script-ignores}
    any:
      - {any: $walked-files, all: [[{ends-with: $extensions}, {is: $script-includes}]]}
      - {starts-with: $header-folders, ends-with: $header-extensions}

  copy-names:
    - $hip-names
    - {in: stem, append: _hip, if-unchanged: path}

  name-passes:
    - {pass: words, when: $custom-map, tables: [$custom-names], whole-words: false, only-these: true}
    - {pass: words, when: $torch, tables: [$pytorch-names]}
    - pass: words
      when: {not: {any: [$torch, $v2]}}
      tables: [$vendor-names, $torch-names, $hipify-1-names]
    - pass: words
      when: {all: [{not: $torch}, $v2]}
      tables: [$vendor-names, $torch-names, $hipify-2-names]
    - {pass: text, rules: [$path-texts, $built-in-texts]}
    - {pass: include-paths, openings: $include-openings, names: $renamed-includes, paths: $copy-names}

sources:
  - select:
      all: [$candidates, {any: false, when: $extra-files-only}]
    files: $extra-files
    named-files: true
    skip-marker: $marker
    passes:
      - pass: renamed-copies
        before: [{use: ast-pytorch}, $name-passes]
        changes:
          - $name-passes
          - $closing-passes
          - {pass: launches, when: $static-casts, style: macro, macro: hipLaunchKernelGGL}
        paths: $copy-names
        marker: $marker
        openings: $include-openings
        search-folders: $search-folders
        # Outside the root, a folder with one of these belongs to torch, a toolkit or the system.
        foreign-folders:
          [ATen/ATen.h, torch/all.h, hip/hip_version.h, cuda_runtime.h, stdio.h, Python.h]
        follows: [$candidates, {is: $extra-files}]
        follows-outside: {ends-with: $extensions, not: {glob: $script-ignores}}
      - $closing-passes
      - use: repair
      - {pass: prepend, for: $marked-files, line: $marker, copies-only: true}
