# What --build-files does to CMake files for MUSA. docs/build-files.md explains the keys.
version: 1
items:
  - select: {of: name, glob: [CMakeLists.txt, '*.cmake']}
    passes:
      - pass: cmake
        variables: {arch: $arch}
        rules:
          - {in: '^message\s*\(', find: '(?s).+'}

          # CMake has no MUSA language: the SDK's FindMUSA module compiles the sources.
          - in: '^project\s*\('
            find: '(?:LANGUAGES|^project\s*\(\s*\S+)\s+(?P<it>CUDA)\s*\)'
            to: CXX
            after: &find-musa
              - list(APPEND CMAKE_MODULE_PATH "$ENV{MUSA_HOME}/cmake" /usr/local/musa/cmake)
              - find_package(MUSA REQUIRED)
          - {in: '^project\s*\(', find: '^project\s*\(\s*\S+(?:\s+(?:"[^"]*"|[^\s"]+))*(?P<it>\s+CUDA)[\s)]', to: '', after: *find-musa}
          - {in: '^enable_language\s*\(', find: '\bCUDA\b', to: CXX, after: *find-musa}
          - {find: '^(?P<it>add_(executable|library))\s*\((?s:.*)\.(?i:cu)[\s")]', to: 'musa_add_\2'}
          - in-file: '\.(?i:cu)[\s")]'
            find: '^(?P<it>add_(?:executable|library))\s*\(\s*\S+\s(?s:.*)\$\{'
            warning: must become musa_add_executable or musa_add_library if it has MUSA sources
          - {find: '\bCMAKE_CUDA_FLAGS\b', to: MUSA_MCC_FLAGS}
          - {find: '\bcuda_std_(\d+)\b', to: 'cxx_std_\1'}
          - find: '(?:LANGUAGE\s+"?|LANGUAGE:(?:\w+,)*|LANG_AND_ID:|^check_language\s*\(\s*)(?P<it>CUDA)\b'
            warning: is no longer a language of the project; flags for mcc go in MUSA_MCC_FLAGS

          # Architectures.
          - when: $arch
            find: '^set\s*\(\s*CMAKE_CUDA_ARCHITECTURES\s[^)]*\)'
            to: set(MUSA_ARCHITECTURES "{{arch}}")
            after:
              - list(TRANSFORM MUSA_ARCHITECTURES PREPEND " --offload-arch=" OUTPUT_VARIABLE MUSA_ARCHITECTURE_FLAGS)
              - string(APPEND MUSA_MCC_FLAGS ${MUSA_ARCHITECTURE_FLAGS})
          - find: '\b(?:CMAKE_)?CUDA_ARCHITECTURES\b'
            warning: has no effect on MUSA; give --arch, or add --offload-arch to MUSA_MCC_FLAGS

          # The toolkit and its libraries.
          - find: '^find_(?:package|dependency)\s*\(\s*(?P<it>CUDAToolkit(?:\s+[\d.]+(?:\s+EXACT)?)?)[\s)]'
            to: MUSAToolkit
            before: list(APPEND CMAKE_MODULE_PATH "$ENV{MUSA_HOME}/cmake" /usr/local/musa/cmake)
          - {in: '^find_package\s*\(\s*CUDAToolkit\b', find: '\s+(?:OPTIONAL_)?COMPONENTS(?:\s+[a-z]\w*)+', to: ''}
          - {find: '\bCUDAToolkit_(FOUND|INCLUDE_DIRS|LIBRARY_DIR)\b', to: 'MUSAToolkit_\1'}
          - {find: '\bCUDA::cudart(_static)?\b', to: 'MUSA::musart\1'}
          - {find: '\bCUDA::cuda_driver\b', to: 'MUSA::musa_driver'}
          - {find: '\bCUDA::cu(blas|blasLt|fft|rand|solver|sparse)(?:_static)?\b', to: 'MUSA::mu\1'}

          # Sources.
          - {when: {not: &names-stay {any: [$keep-names, $in-place]}}, find: '(?P<it>\.(?i:cu))(?:[\s";>)]|$)', to: .mu}
          - {when: {not: *names-stay}, find: '(?P<it>\.(?i:cuh))(?:[\s";>)]|$)', to: .muh}
          - when: *names-stay
            find: '(?P<it>[^\s"(;]*\.(?i:cu))[\s";>)]'
            warning: keeps its name, so it must be compiled with -x musa

          - use: nvcc-flags
          - find: '\b(?:CUDAToolkit\w*|CMAKE_CUDA_\w+|CUDA::\w+|CUDA_(?:TOOLKIT_\w+|NVCC_\w+|LIBRARIES|INCLUDE_DIRS|FOUND|VERSION\w*|\w+_LIBRAR(?:Y|IES)|PTX_COMPILATION|RUNTIME_LIBRARY)|nvcc|culibos|cudadevrt)\b|^cuda_(?:add|compile|select|wrap|include)\w*|^find_package\s*\(\s*CUDA\b|--?(?:fatbin|cubin|ptx|gencode)\b|\bCUDA_(?:SEPARABLE_COMPILATION|STANDARD)\b'
            warning: is particular to CUDA, and is not converted
