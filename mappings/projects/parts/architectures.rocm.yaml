# How --arch names AMD's GPUs: as the compiler does.
version: 1
variables: [PYTORCH_ROCM_ARCH]  # The default.
spellings:  # Any name, but nothing that a shell or CMake would expand.
  '([a-z0-9_.:+-]+)': '\1'
advice: give --arch a name such as gfx90a, gfx1100 or gfx942:xnack+
