# Any CUDA project to MUSA. parts/generic.yaml has the passes that these settings feed.
version: 1
extends: parts/generic
tables: [musa]
native-extensions: [.mu, .muh]
new-extensions: {.cu: .mu, .cuh: .muh}
target-macros: [__MUSACC__, __MUSA__, USE_MUSA]
target-mode-macros: [__MUSA_ARCH__, MUSA_VERSION, MUSART_VERSION]
target-prefixes: [musa, MUSA]

numbered-macros:
  - names: [__CUDA_ARCH__]
    if-defined: __MUSA_ARCH__
    device-code: true
    check: arch-test
    advice: MUSA's architecture numbers have another scale, so add a test of your own on __MUSA_ARCH__
  - names: [CUDA_VERSION, CUDART_VERSION, $version-macros]
    check: version-test
    advice: MUSA's version numbers are unrelated, so add a test of your own for MUSA
