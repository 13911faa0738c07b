# Any CUDA project to MUSA, and back. parts/generic.yaml has the passes that these settings feed.
version: 1
extends: parts/generic
tables: [musa]
native-extensions: [.mu, .muh]
new-extensions: {.cu: .mu, .cuh: .muh}
target-prefixes: [musa, MUSA]
python-passes: [{use: python}]

target-passes:
  - use: compat
  - pass: unlisted-names
    known-to: [hip]
    # Spellings that name the vendor. MUSA shares the others, such as __shfl_sync and cub::.
    names: '(?:cu(?:da)?[A-Z]|cu(?:blas|dnn|fft|rand|solver|sparse|tensor)|CU(?:[a-z_]|DA|BLAS|DNN|FFT|RAND|SOLVER|SPARSE|TENSOR)|(?:__)?(?:nv|NV)|nccl|NCCL).*'
    headers: '(?:cuda\w*|cudla|cufile|cutensor\w*|nv(?:jpeg|ml|rtc|JitLink|ToolsExt\w*|vm|sci\w+))\.h|(?:cuda|nvtx3)/.*'
    advice: if your MUSA SDK has one, give it with --mapping

numbered-macros:
  - names: [__CUDA_ARCH__]
    if-defined: __MUSA_ARCH__
    device-code: true
    check: arch-test
    advice: &arch-advice MUSA's architecture numbers have another scale, so add a test of your own on __MUSA_ARCH__
  - {names: [__CUDA_ARCH_LIST__], check: arch-test, advice: *arch-advice}
  - names: [CUDA_VERSION]
    if-defined: MUSA_VERSION
    check: version-test
    advice: &version-advice MUSA's version numbers are unrelated, so add a test of your own for MUSA
  - {names: [CUDART_VERSION], if-defined: MUSART_VERSION, check: version-test, advice: *version-advice}
  - {names: $version-macros, check: version-test, advice: *version-advice}

reversed:
  native-extensions: []  # MUSA code may have kept the name .cu.
  new-extensions: {.mu: .cu, .muh: .cuh}
  device-sources: [.mu]
  # Tests on CUDA's numbers are no sign of code for CUDA: a translation to MUSA leaves them.
  target-macros: [__CUDACC__]
  target-mode-macros: []
  other-vendor-macros: [USE_MUSA]
  cuda-macros: [__MUSACC__, __MUSA__, __MUSA_ARCH__, MUSA_VERSION, MUSART_VERSION]
  target-prefixes: [cuda, CUDA]
  target-passes: []
  python-passes: []
  numbered-macros:
    - names: [__MUSA_ARCH__]
      if-defined: __CUDA_ARCH__
      device-code: true
      check: arch-test
      advice: NVIDIA's architecture numbers have another scale, so add a test of your own on __CUDA_ARCH__
    - names: [MUSA_VERSION]
      if-defined: CUDA_VERSION
      check: version-test
      advice: &reverse-advice CUDA's version numbers are unrelated, so add a test of your own for CUDA
    - {names: [MUSART_VERSION], if-defined: CUDART_VERSION, check: version-test, advice: *reverse-advice}
