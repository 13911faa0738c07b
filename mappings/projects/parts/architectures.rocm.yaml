# How --arch names AMD's GPUs: as the compiler does.
version: 1
variables: [PYTORCH_ROCM_ARCH]  # The default.
