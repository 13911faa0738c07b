# What all profiles for ROCm share.
version: 1
installed-release:
  variables: [ROCM_HOME, ROCM_PATH]
  folder: /opt/rocm
  headers: [include/rocm-core/rocm_version.h, include/rocm_version.h, include/hip/hip_version.h]
