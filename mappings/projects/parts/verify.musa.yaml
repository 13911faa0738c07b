# How `hipify-cpp verify` finds and runs the MUSA compiler. docs/verify.md explains the keys.
version: 1
verify:
  root-variables: [MUSA_HOME, MUSA_PATH]
  roots: [/usr/local/musa, /opt/musa]
  header: include/musa_runtime.h
  compilers-in-root: [bin/mcc]
  compilers: [mcc]
  install: >-
    Install Moore Threads' MUSA SDK, which has mcc. Set MUSA_HOME to where it is, or name a
    compiler with --compiler.
  architectures: [mp_22]
  flags: [-w, -fno-color-diagnostics, -fno-caret-diagnostics, "-isystem{root}/include"]
  languages:
    - extensions: [.mu, .cu, .cu.cc, .cu.cpp]
      flags: [-x, musa, -std=c++17, "--offload-arch={architecture}"]
    - extensions: [.cpp, .cc, .cxx, .c++]
      flags: [-x, c++, -std=c++17]
    - extensions: [.c]
      flags: [-x, c]
