# The files that --build-files converts. build-systems*.yaml says what becomes of them.
version: 1
items:
  - select:
      any:
        - &cmake
          of: name
          glob: [CMakeLists.txt, '*.cmake', '*.cmake.in']
          # Copies of CMake's own modules for CUDA, which nothing finds any more.
          not: ['*FindCUDA.cmake', '*FindCUDAToolkit.cmake', '*FindCUDA/*']
        - &make
          of: name
          ignore-case: true
          glob: [makefile, gnumakefile, makefile.*, makefile_*, makefile-*, '*.mk', '*.mak', '*.make', '*.makefile', make.*]
          not: {of: extension, ignore-case: true, is: [.am, .bat, .cmake, .sh, .py, .pl, .md, .txt, .log, .c, .cpp, .h, .cu]}
        - &python {of: name, is: setup.py}
        # These are only searched for what would need converting.
        - of: name
          glob: ['*.sh', '*.bash', Makefile.am, configure.ac, meson.build, BUILD, '*.bazel', '*.bzl', SConstruct,
            SConscript, xmake.lua, 'premake?.lua', '*.pro', build.rs, MANIFEST.in]
      not: $never-sources
    passes:
      - {pass: build-files, cmake: *cmake, make: *make, python: *python}
      - $python-passes
      - $build-file-passes
