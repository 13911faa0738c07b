# What --build-files knows of CUDA's builds, whatever the target. build-systems.TARGET.yaml says what
# takes their place, and nvcc-options.yaml what becomes of flags and libraries.
version: 1

version-line: 'Cuda compilation tools, release {{major}}.{{minor}}, V{{major}}.{{minor}}.{{patch}}'

# CMake's names for libraries, where -l takes another.
library-aliases: {cuda_driver: cuda, toolkit: cudart, nvtx3: nvToolsExt, nvml: nvidia-ml, cuFile: cufile, nvrtc_builtins: nvrtc-builtins}

# The variables by which make's built-in rules run each compiler.
built-in-commands: {CC: [COMPILE.c, LINK.c, LINK.o], CXX: [COMPILE.cc, LINK.cc]}

patterns:
  # Programs and paths.
  cuda: '(?i)nvcc|cuda|\.cu\b|\bcu(blas|fft|rand|solver|sparse|dnn)|nccl|-gencode|-Xptxas'
  nvcc: '[@+-]*([^=\s]*/|\$[({]\w+[)}])?nvcc(\.exe)?'
  nvcc-search: '(`|\$\((shell +(which|command +-v|type +-p)|firstword|wildcard|or|realpath|abspath) ).*\bnvcc\b[^|]*'
  nvcc-within-word: '\w+=(\S*/)?nvcc( .*)?|(\S*/)?nvcc +(-[^V-]|--[^v]|\S+\.cu\b).*'
  nvcc-variable: 'NVCC|CUDACXX|CUDACC|CUDA_NVCC|CMAKE_CUDA_COMPILER|CUDA_NVCC_EXECUTABLE|CUDAToolkit_NVCC_EXECUTABLE'
  host-compiler: '(\S*/)?(\w+-)*(gcc|g\+\+|cc|c\+\+|clang|clang\+\+|mpicc|mpicxx|mpic\+\+|mpiCC|icc|icpc|icx|icpx)(-[\d.]+)?'
  exporting: '(?m)^ *export\b|\.EXPORT_ALL_VARIABLES'
  host-compiler-variable: 'CC|CXX|MPICC|MPICXX|(LINK|COMPILE)\.(c|cc|cpp|o)'
  command-prefix: '[@+-]*(\w+=.*|ccache|sccache|distcc|time|env|exec|nice|if|then|else|do|!|\{)?'
  printing: '[@+-]*(echo|printf)'
  nvidia-program: '(\S*/)?(nvidia-smi|ptxas|cuobjdump|nvdisasm|fatbinary|nvlink|nvprune|bin2c|nvprof|ncu|nsys|compute-sanitizer|cuda-memcheck|__nvcc_device_query)'
  root-variable: 'CUDA_?(HOME|PATH|ROOT|DIR)|CUDA_(ROOT_DIR|INSTALL_PATH|INSTALL_DIR|TOOLKIT_PATH|TOOLKIT_ROOT_DIR)'
  toolkit-folder: '(^|[^\w./})-]|-[IL]|-isystem)/(?:usr/local|usr/lib|opt)/cuda(?:-[\d.]+|-\$[({]\w+[)}])?($|[^\w.-])'
  library-path: '[^-=\s,"][^=\s,"]*/lib[\w-]+\.(so(\.\d+)*|a)'
  library-file: '\b(lib[\w-]+\.(?:so(?:\.\d+)*|a))\b'
  wide-pattern: '.*\*\.(c|cu)\*|.*\*\.c\?'
  source-file: '.*\.(cu|c|cc|cpp|cxx)\b.*'

  # Flags. The first is matched against a word, a blank and the next word.
  nvcc-only-flag: >-
    (--?(gencode|generate-code|Xcompiler|compiler-options|Xptxas|ptxas-options|Xcudafe|Xnvlink|Xfatbin|use_fast_math|expt-[\w-]+|extended-lambda|lineinfo|generate-line-info|maxrregcount|rdc|relocatable-device-code|default-stream|ccbin|compiler-bindir|Wno-deprecated-gpu-targets|diag-suppress|fmad|ftz|prec-div|prec-sqrt|cudart|src-in-ptx|forward-unknown-[\w-]+|allow-unsupported-compiler|gpu-architecture|device-debug|res-usage|resource-usage|Werror[=\x20]all-warnings)[=\x20]|--?(arch|code)[=\x20](sm_|compute_|native)|-x\x20cu$)(?s:.*)
  likely-nvcc-flag: '-G|-dc|-dlto|--(restrict|threads|Werror|keep|device-c|split-compile|display-error-number|compress-mode)(=.*)?'
  nvcc-flags-variable: '(?i)\w*(nvcc|cuda_?c?_?flags|cuflags)\w*'
  host-flag: '-([WfmgO$]|std|pthread|pedantic|static|rdynamic|pie|no-pie|pipe|ansi|iquote|idirafter|[sS]$|dump|X(cuda|clang|arch)|-offload-|-amdgpu-|-sysroot|-coverage|-param|-$|$).*'
  macro-flag: '(-Xcompiler=)?-[DU]\w.*'
  forwarding: '--?(Xcompiler|compiler-options)'
  # As -Xcompiler takes them. No other program does, so they may be split.
  joined-flags: '-([^W][^,]*|W[^,]{2,})(,-[^,]+)+'
  standard: '(--?std=)?(c|gnu)\+\+\w\w'
  newer-standard: '.*\+\+2\w'
  warning-kinds: '(all-warnings|cross-execution-space-call|reorder|default-stream-launch|missing-launch-bounds|ext-lambda-captures-this|deprecated-declarations|\$).*'
  version-flag: '--version|-V'
  relocatable-flag: '-dc|--device-c|--?(rdc|relocatable-device-code)(=true)?'
  device-link-flag: '-dlink|--device-link'
  archive-flag: '--?lib'
  compile-only-flag: '-c|--compile|-dc|--device-c|-E|-S|-M|-MM|--?(fatbin|cubin|ptx)|\$\(COMPILE\..*'
  language-flag: '--?x(=.*|cu|c\+\+|c)?'
  file-flag: '-o|--output-file|-M[FT]|-include|--pre-include'
  any-flag: '-.*'
  library-prefix: '%=-l%|addprefix +-l *,|%, *-l%|^-l\$'
  prerequisites: '\$[<^+?]|\$\([<^+?]\)|\$\(filter.*\$[<^+?]\)'
  openmp: '-fopenmp|OpenMP_CXX_FLAGS'

  # CMake.
  cmake-host-flags: 'CMAKE_(C|CXX|\w+_LINKER)_FLAGS\w*'
  cmake-flag-string: 'CMAKE_\w+_FLAGS\w*|CUDA_NVCC_FLAGS\w*'
  cmake-standard: '(CMAKE_)?(CUDA|CXX)_STANDARD'
  cmake-root-variable: 'CUDA_TOOLKIT_ROOT_DIR|CUDAToolkit_ROOT'
  cmake-separable-variable: '(CMAKE_)?CUDA_SEPARABLE_COMPILATION'
  cmake-dropped-variable: 'CMAKE_CUDA_COMPILER|CUDA_NVCC_EXECUTABLE'
  cmake-dropped-property: 'CUDA_(RESOLVE_DEVICE_SYMBOLS|RUNTIME_LIBRARY)'
  cmake-cuda-name: >-
    CUDAToolkit\w*|D?CMAKE_CUDA_\w+|(CCCL|CUB|Thrust|libcudacxx)::\w+|CUDA_(TOOLKIT_\w+|SDK_ROOT_DIR|NVCC_\w+|LIBRARIES|INCLUDE_DIRS|FOUND|VERSION\w*|\w+_LIBRAR(Y|IES)|(PTX|CUBIN|FATBIN|OPTIX|SEPARABLE)_COMPILATION|SOURCE_PROPERTY_FORMAT)
  # They no longer have an effect, and none is missed.
  cmake-inert-name: 'CMAKE_CUDA_(HOST_COMPILER|RUNTIME_LIBRARY\w*|RESOLVE_DEVICE_SYMBOLS|USE_RESPONSE_FILE\w*|ARCHITECTURES_\w+|STANDARD\w*)|CUDAToolkit_ROOT'
  cmake-cuda-language: '(LANGUAGE|LANG_AND_ID):(\w+,)*CUDA\b'
  cmake-nvidia-package: '(?i)CCCL|CUB|Thrust|libcudacxx|NvidiaCutlass|CUTLASS|OptiX|TensorRT|NVSHMEM'
  cmake-find-cuda-command: 'cuda_(compile\w*|wrap_srcs|build_clean_target|\w+_separable_compilation_\w+)'
  cmake-configuration: 'DEBUG|RELEASE|MINSIZEREL|RELWITHDEBINFO'
  cmake-list-query: 'GET|LENGTH|FIND|JOIN|SUBLIST'
  cmake-comparison: '(STR|VERSION_)?(EQUAL|LESS|GREATER)(_EQUAL)?|MATCHES|IN_LIST'
  cmake-number-test: '(VERSION_)?(EQUAL|LESS|GREATER)(_EQUAL)?'
  cmake-keyword: 'OUTPUT|BYPRODUCTS|COMMAND|DEPENDS|MAIN_DEPENDENCY|SOURCES|COMMENT'
  cmake-copying: '-E\s+copy'
  cmake-search-keyword: 'HINTS|PATHS|PATH_SUFFIXES|DOC'
  # What is left of a command whose flags are all dropped.
  cmake-idle-command: >-
    (?s)(add_compile_options|add_link_options|add_definitions|link_libraries)\(\s*\)|(target_compile_options|target_link_options|target_link_libraries)\(\s*\S+(\s+(PRIVATE|PUBLIC|INTERFACE))?\s*\)|(list|string)\(\s*APPEND\s+\S+\s*("\s*"\s*)?\)

  # setup.py: what the name of a variable, a key or a function says of its strings.
  python-nvcc-flags: '(?i)\w*nvcc\w*|cuda_(compile_)?(flags|args|cflags)|extra_cuda_cflags'
  python-libraries: '(?i)\w*(libraries|libs)'
  python-prose: 'print|warn|raise|assert|\w*description|name|url|keywords|classifiers|install_requires|\w*Error'
  python-version-probe: '-V|--version|\S*nvcc (-V|--version).*'
