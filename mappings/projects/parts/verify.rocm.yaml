# How `hipify-cpp verify` finds and runs the HIP compiler. docs/verify.md explains the keys.
version: 1
verify:
  root-variables: [ROCM_PATH, HIP_PATH]
  roots: [/opt/rocm, /usr]
  header: include/hip/hip_runtime.h
  compilers-in-root: [bin/amdclang++, llvm/bin/clang++, lib/llvm/bin/clang++, bin/hipcc]
  compilers: [amdclang++, hipcc]
  fallback-compilers: [clang++-22, clang++-21, clang++-20, clang++-19, clang++-18, clang++-17, clang++]
  install: >-
    Install ROCm 6 or later (rocm-hip-sdk), or Clang 17 or later with HIP's headers (Debian:
    clang-19 and libamdhip64-dev; rocm-device-libs too for --objects). Set ROCM_PATH to where the
    headers are, or name a compiler with --compiler.
  architectures: [gfx90a]
  flags: [-w, -fno-color-diagnostics, -fno-caret-diagnostics, -D__HIP_PLATFORM_AMD__, "-isystem{root}/include"]
  languages:
    - extensions: [.hip, .cu, .cu.cc, .cu.cpp]
      flags: [-x, hip, -std=c++17, "--rocm-path={root}", "--offload-arch={architecture}", -DHIP_ENABLE_WARP_SYNC_BUILTINS]
      syntax-flags: [-nogpulib]
    - extensions: [.cpp, .cc, .cxx, .c++]
      flags: [-x, c++, -std=c++17]
    - extensions: [.c]
      flags: [-x, c]

# The widths at which --run runs a program.
emulated:
  - {lanes: 64, prefix: gfx9, usual: gfx90a}
  - {lanes: 32, prefix: gfx1, usual: gfx1030}
