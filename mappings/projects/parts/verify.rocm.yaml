# How to find and run the HIP compiler, and what ported code needs of it. docs/verify.md explains the keys.
version: 1
verify:
  root-variables: [ROCM_PATH, HIP_PATH]
  roots: [/opt/rocm, "{fetched}/rocm", /usr]
  header: include/hip/hip_runtime.h
  compilers-in-root: [bin/amdclang++, llvm/bin/clang++, lib/llvm/bin/clang++, bin/hipcc]
  compilers: [amdclang++, hipcc]
  # ROCm 6 needs a macro that Clang 22 has dropped, and Clang 19 reads ROCm 7 too.
  fallback-compilers: [clang++-19, clang++-20, clang++-21, clang++-22, clang++-23, clang++-18, clang++-17, clang++]
  device-libraries:
    variable: HIP_DEVICE_LIB_PATH
    file: ocml.bc
    folders: ["{root}/amdgcn/bitcode", "{root}/lib/amdgcn/bitcode", "{fetched}/rocm-device-libs"]
  install: >-
    Install ROCm 6 or later (rocm-hip-sdk), or Clang 17 or later with HIP's headers (Debian:
    clang-19 and libamdhip64-dev; rocm-device-libs too for --objects). Set ROCM_PATH to where the
    headers are, or name a compiler with --compiler.
  own-faults:
    - says: [clang-offload-bundler]
      advice: "Install Clang's offload bundler (Debian: clang-tools-19, for Clang 19)."
    - says: ['Executable "lld"', 'Executable "ld.lld"', "invalid linker name"]
      advice: "Install LLD, of the same release as Clang (Debian: lld-19)."
    - says: [ROCm device library, "Invalid attribute group entry", "Unknown attribute kind"]
      advice: >-
        Install ROCm's device libraries (rocm-device-libs), of a release that this compiler reads,
        and set HIP_DEVICE_LIB_PATH to the folder that holds ocml.bc.
    - says: [cannot find, unknown argument, invalid target ID, unsupported, unable to execute]
  architectures: [gfx90a]
  standard: c++17
  defines: [__HIP_PLATFORM_AMD__, HIP_ENABLE_WARP_SYNC_BUILTINS]
  flags: ["-isystem{root}/include"]
  plain-flags: [-w, -fno-color-diagnostics, -fno-caret-diagnostics]
  shortcuts:
    list-headers: [-Xclang, -sys-header-deps, -Xclang, -header-include-file, -Xclang, "{file}"]
    variables: [CPATH, CPLUS_INCLUDE_PATH, C_INCLUDE_PATH, HIPCC_COMPILE_FLAGS_APPEND, HIP_DEVICE_LIB_PATH]
    prelude: hip/hip_runtime.h
    may-precede: [assert.h, float.h, limits.h, math.h, stddef.h, stdint.h, stdio.h, stdlib.h, string.h,
                  sys/time.h, time.h, unistd.h]
    may-define: [HIPIFY_]
    precompile: [-fsyntax-only, -fpch-instantiate-templates, -Xclang, -emit-pch, -Xclang, -o, -Xclang, "{file}"]
    use-precompiled: [-Xclang, -include-pch, -Xclang, "{file}"]
  languages:
    - extensions: [.hip, .cu, .cu.cc, .cu.cpp]
      flags: [-x, hip, "--rocm-path={root}", "--offload-arch={architecture}"]
      syntax-flags: [-nogpulib]
      object-flags: ["--rocm-device-lib-path={device-libraries}"]
      sides: [--cuda-device-only, --cuda-host-only]
    - extensions: [.cpp, .cc, .cxx, .c++]
      flags: [-x, c++]
    - extensions: [.c]
      flags: [-x, c]
      is-c: true

# The widths at which --run runs a program.
emulated:
  - {lanes: 64, prefix: gfx9, usual: gfx90a}
  - {lanes: 32, prefix: gfx1, usual: gfx1030}
