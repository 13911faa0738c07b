# How to find and run the MUSA compiler, and what ported code needs of it. docs/verify.md explains the keys.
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
  own-faults:
    - says: [cannot find, unknown argument, invalid target ID, unsupported, unable to execute]
  architectures: [mp_22]
  standard: c++17
  flags: ["-isystem{root}/include"]
  plain-flags: [-w, -fno-color-diagnostics, -fno-caret-diagnostics]
  languages:
    - extensions: [.mu, .cu, .cu.cc, .cu.cpp]
      flags: [-x, musa, "--offload-arch={architecture}"]
    - extensions: [.cpp, .cc, .cxx, .c++]
      flags: [-x, c++]
    - extensions: [.c]
      flags: [-x, c]
      is-c: true
