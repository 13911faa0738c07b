# alibaba/BladeDISC, and other sources in TensorFlow's style. Its build files name the sources,
# so they keep their names.
version: 1
extends: generic
keep-names: true
device-sources: [.cu, .cu.cc]
own-target-macros: [TENSORFLOW_USE_ROCM, TENSORFLOW_USE_DCU]
own-cuda-macros: [GOOGLE_CUDA]
defines: [TENSORFLOW_USE_ROCM=1, GOOGLE_CUDA=0]
