# What --build-files does to CMake files for ROCm. docs/build-files.md explains the keys.
version: 1
items:
  - select: {of: name, glob: [CMakeLists.txt, '*.cmake']}
    passes:
      - pass: cmake
        variables: {arch: $arch}
        rules:
          - {in: '^message\s*\(', find: '(?s).+'}

          # The language.
          - {in: '^project\s*\(', find: '^project\s*\(\s*\S+\s+(?:(?:"[^"]*"|[^\s"]+)\s+)*"?(?P<it>CUDA)"?[\s)]', to: HIP}
          - {in: '^(enable|check)_language\s*\(', find: '\bCUDA\b', to: HIP}
          - {find: '(?:LANGUAGE\s+"?|LANGUAGE:(?:\w+,)*|LANG_AND_ID:)(?P<it>CUDA)\b', to: HIP}
          - {find: '\bcuda_std_(\d+)\b', to: 'hip_std_\1'}
          - find: '\b(?:CMAKE_)?CUDA_(?:SEPARABLE_COMPILATION|RESOLVE_DEVICE_SYMBOLS)\b'
            warning: has no effect on HIP; if device code calls across files, compile and link with -fgpu-rdc
          - {find: '\bCMAKE_CUDA_(ARCHITECTURES|COMPILER(?:_LAUNCHER|_LOADED)?|FLAGS(?:_\w*)?|STANDARD(?:_REQUIRED)?|EXTENSIONS|VISIBILITY_PRESET)\b', to: 'CMAKE_HIP_\1'}
          - {in: '^[gs]et_(target_)?propert', find: '\s(?P<it>CUDA_(ARCHITECTURES|STANDARD(?:_REQUIRED)?|EXTENSIONS|VISIBILITY_PRESET|COMPILER_LAUNCHER))\s', to: 'HIP_\2'}

          # Architectures: those of --arch, or whatever the build is configured with.
          - when: $arch
            in: &sets-architectures '^(set|list|set_property|set_target_properties)\s*\('
            find: &architectures '[\s(](?:CMAKE_)?CUDA_ARCHITECTURES\s+(?P<it>(?:"[^"]*"|\d+[af]?(?:-real|-virtual)?|native|all-major|all|OFF)(?:[\s;]+\d+[af]?(?:-real|-virtual)?)*)'
            to: '"{{arch}}"'
          - in: *sets-architectures
            find: *architectures
            to: '${CMAKE_HIP_ARCHITECTURES}'
            note: names NVIDIA GPUs; give --arch, or configure with -DCMAKE_HIP_ARCHITECTURES
          - in: '^(set|set_property|set_target_properties)\s*\('
            find: '[\s(](?:CMAKE_)?CUDA_ARCHITECTURES\s+(?P<it>\$\{\w+\})'
            warning: must list AMD GPUs, such as gfx90a

          # The toolkit and its libraries.
          - find: '^find_(?:package|dependency)\s*\(\s*(?P<it>CUDAToolkit(?:\s+[\d.]+(?:\s+EXACT)?)?)[\s)]'
            to: hip
          - {in: '^find_package\s*\(\s*CUDAToolkit\b', find: '\s+(?:OPTIONAL_)?COMPONENTS(?:\s+[a-z]\w*)+', to: ''}
          - {find: '\bCUDAToolkit_(FOUND|INCLUDE_DIRS)\b', to: 'hip_\1'}
          - {find: '\bCUDAToolkit_LIBRARY_DIR\b', to: hip_LIB_INSTALL_DIR}
          - {find: '\bCUDAToolkit_BIN_DIR\b', to: hip_BIN_INSTALL_DIR}
          - {find: '\bCUDA::(?:cudart(?:_static)?|cuda_driver|toolkit)\b', to: 'hip::host'}
          - {find: '\bCUDA::cublas(?:_static)?\b', to: 'roc::hipblas', before: find_package(hipblas REQUIRED)}
          - {find: '\bCUDA::cublasLt(?:_static)?\b', to: 'roc::hipblaslt', before: find_package(hipblaslt REQUIRED)}
          - {find: '\bCUDA::cufft(?:_static)?\b', to: 'hip::hipfft', before: find_package(hipfft REQUIRED)}
          - {find: '\bCUDA::curand(?:_static)?\b', to: 'hip::hiprand', before: find_package(hiprand REQUIRED)}
          - {find: '\bCUDA::cusolver(?:_static)?\b', to: 'roc::hipsolver', before: find_package(hipsolver REQUIRED)}
          - {find: '\bCUDA::cusparse(?:_static)?\b', to: 'roc::hipsparse', before: find_package(hipsparse REQUIRED)}
          - {find: '\bCUDA::nvrtc(?:_static)?\b', to: 'hiprtc::hiprtc', before: find_package(hiprtc REQUIRED)}

          # Sources.
          - {when: {not: &names-stay {any: [$keep-names, $in-place]}}, find: '(?P<it>\.(?i:cu))(?:[\s";>)]|$)', to: .hip}
          - when: *names-stay
            find: '(?P<it>[^\s"(;]*\.(?i:cu))[\s";>)]'
            warning: keeps its name, so give it the source property LANGUAGE HIP

          - use: nvcc-flags
          - find: '\b(?:CUDAToolkit\w*|CMAKE_CUDA_\w+|CUDA::\w+|CUDA_(?:TOOLKIT_\w+|NVCC_\w+|LIBRARIES|INCLUDE_DIRS|FOUND|VERSION\w*|\w+_LIBRAR(?:Y|IES)|PTX_COMPILATION|RUNTIME_LIBRARY)|nvcc|culibos|cudadevrt)\b|^cuda_(?:add|compile|select|wrap|include)\w*|^find_package\s*\(\s*CUDA\b|--?(?:fatbin|cubin|ptx|gencode)\b'
            warning: is particular to CUDA, and is not converted
