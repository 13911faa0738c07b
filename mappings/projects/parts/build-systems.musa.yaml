# What --build-files writes for MUSA. build-systems.rocm.yaml explains the keys. The forms follow
# Moore Threads' public projects, and were never built.
version: 1
language-flag: musa

make:
  opening:
    - '# Added by hipify-cpp. The command line or the environment may set the first three.'
    - 'MUSA_HOME ?= {{usual-root}}'
    - 'MUSA_ARCHITECTURES ?= {{architecture-words}}'
    - 'MUSA_ARCHITECTURES ?= {{default-architectures}}'
    - 'MCC ?= $(MUSA_HOME)/bin/mcc'
    - 'MUSA_HOST_FLAGS = -I$(MUSA_HOME)/include'
    - 'MUSA_HOST_FLAGS += {{define-flags}}'
    - 'MUSA_LINK_FLAGS = -L$(MUSA_HOME)/lib'
    - "MCC_FLAGS = $(addprefix --offload-arch=,$(MUSA_ARCHITECTURES)) -O2 \\"
    - "  {{standard}} \\"
    - '  $(MUSA_HOST_FLAGS) $(MUSA_LINK_FLAGS) -Wl,--no-as-needed -lmusart -Wno-unused-command-line-argument'
  closing: ["# For make's built-in rules.", 'CPPFLAGS += $(MUSA_HOST_FLAGS)', 'LDFLAGS += $(MUSA_LINK_FLAGS)']
  root: $(MUSA_HOME)
  compiler: $(MCC)
  flags: $(MCC_FLAGS)
  host-flags: $(MUSA_HOST_FLAGS)
  link-flags: $(MUSA_LINK_FLAGS)
  relocatable: -fgpu-rdc

# CMake has no language for MUSA: the SDK's FindMUSA module compiles the sources.
cmake:
  package: MUSAToolkit
  root: ${MUSA_HOME}
  compiler: ${MUSA_HOME}/bin/mcc
  command-prefix: musa_
  no-language: is no longer a language of the project; flags for mcc go in MUSA_MCC_FLAGS
  unmarked-sources: has sources that FindMUSA will not compile; it takes only the .mu files given to musa_add_executable and musa_add_library
  opening:
    - '# Added by hipify-cpp.'
    - 'find_path(MUSA_HOME {{header}} HINTS {{root-variables}} PATHS {{roots}})'
    - 'list(APPEND CMAKE_MODULE_PATH "${MUSA_HOME}/cmake")'
    - 'set(MUSA_ARCHITECTURES {{architecture-words}})'
    - 'set(MUSA_ARCHITECTURES {{default-architectures}} CACHE STRING "The GPUs to build for")'
  found:
    - 'find_package(MUSA REQUIRED)'
    - 'set(MUSA_LINK_LIBRARIES_KEYWORD {{link-keyword}})'
    - 'add_compile_definitions({{defines}})'
    - 'include_directories(SYSTEM ${MUSAToolkit_INCLUDE_DIRS})'
  before-target:
    - 'list(TRANSFORM MUSA_ARCHITECTURES PREPEND " --offload-arch=" OUTPUT_VARIABLE MUSA_ARCHITECTURE_FLAGS)'
    - 'string(APPEND MUSA_MCC_FLAGS ${MUSA_ARCHITECTURE_FLAGS})'
  command-flags: ['"--offload-arch=$<JOIN:${MUSA_ARCHITECTURES},$<COMMA>>"', '{{define-flags}}']

  chosen-architectures: '"{{architectures}}"'
  architecture-advice: names NVIDIA GPUs, and is dropped; give --arch, or set MUSA_ARCHITECTURES

  more-sources:
    - 'file(GLOB musa_sources "{{folder}}/*.mu")'
    - 'list(TRANSFORM musa_sources REPLACE "^.*/" "{{folder}}/")'
    - 'list(APPEND {{list}} ${musa_sources})'

  names:
    CMAKE_CUDA_ARCHITECTURES: MUSA_ARCHITECTURES
    'CMAKE_CUDA_FLAGS|CUDA_NVCC_FLAGS': MUSA_MCC_FLAGS
    'CUDA_(FOUND|INCLUDE_DIRS|LIBRARIES)': 'MUSA_\1'
    'CUDAToolkit_(FOUND|INCLUDE_DIRS|LIBRARY_DIR)': 'MUSAToolkit_\1'
    CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES: MUSAToolkit_INCLUDE_DIRS
    'cuda_std_(\d+)': 'cxx_std_\1'
  values:
    'CUDA_TOOLKIT_(?:ROOT|TARGET)_DIR|CUDAToolkit_(?:ROOT|ROOT_DIR|LIBRARY_ROOT|TARGET_DIR)': ${MUSA_HOME}
    'CMAKE_CUDA_COMPILER|CUDA_NVCC_EXECUTABLE': ${MUSA_HOME}/bin/mcc

  libraries:
    musart: {package: MUSAToolkit, target: 'MUSA::musart'}
    musa: {package: MUSAToolkit, target: 'MUSA::musa_driver'}
    mublas: {package: MUSAToolkit, target: 'MUSA::mublas'}
    mublasLt: {package: MUSAToolkit, target: 'MUSA::mublasLt'}
    mufft: {package: MUSAToolkit, target: 'MUSA::mufft'}
    murand: {package: MUSAToolkit, target: 'MUSA::murand'}
    musolver: {package: MUSAToolkit, target: 'MUSA::musolver'}
    musparse: {package: MUSAToolkit, target: 'MUSA::musparse'}

python:
  names: {CUDA_HOME: MUSA_HOME}
  keys: {nvcc: mcc, nvcc_dlink: mcc_dlink}
  root: '{{usual-root}}'
  root-variable: MUSA_HOME
  compiler: mcc
  flags: '{{define-flags}}'
