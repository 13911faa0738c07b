# What --build-files writes for ROCm. `{{NAME}}` comes from verify.rocm.yaml, nvcc.rocm.yaml, the
# settings or the converted command, and a line whose value is empty is left out.
version: 1
language-flag: hip
# HIP's results are nodiscard, and it has deprecated more than CUDA has.
host-compile-flags: -Wno-error=unused-result -Wno-error=deprecated-declarations

make:
  opening:
    - '# Added by hipify-cpp. The command line or the environment may set the first three.'
    - 'ROCM_PATH ?= $(patsubst %/{{header}},%,$(firstword $(wildcard $(addsuffix /{{header}},{{roots}})) {{usual-root}}))'
    - 'HIP_ARCHITECTURES ?= {{architecture-words}}'
    - 'HIP_ARCHITECTURES ?= $(if $(wildcard /dev/kfd),native,{{default-architectures}})'
    - "HIPCC ?= $(firstword $(wildcard $(addprefix $(ROCM_PATH)/,{{compilers-in-root}}) \\"
    - "  $(foreach name,{{compilers}}, \\"
    - '    $(addsuffix /$(name),$(subst :, ,$(PATH))))) hipcc)'
    - "HIP_HOST_FLAGS = {{define-flags}} \\"
    - '  $(addprefix -isystem,$(filter-out /usr/include,$(ROCM_PATH)/include)) {{host-compile-flags}}'
    - 'HIP_LINK_FLAGS = -L$(ROCM_PATH)/lib -Xlinker -rpath -Xlinker $(ROCM_PATH)/lib'
    # nvcc optimizes device code whatever -O says. Clang's own standard is new enough, and naming it
    # would stop the C files among nvcc's inputs.
    - "HIPCC_FLAGS = $(addprefix --offload-arch=,$(HIP_ARCHITECTURES)) --rocm-path=$(ROCM_PATH) -Xarch_device -O3 \\"
    - "  $(HIP_HOST_FLAGS) $(HIP_LINK_FLAGS) --hip-link \\"
    - '  {{compile-flags}}'
    - 'HIP_OPENMP = $(foreach library,$(wildcard $(shell $(HIPCC) -print-file-name={{openmp-library}})),$(library) -Xlinker -rpath -Xlinker $(dir $(library)))'
    # Clang puts linked device code into an archive, as its last member. It needs an object to start.
    - |-
      HIP_DEVICE_OBJECT = {{device-link-flags}} `cc -x c -c /dev/null -o $(1).tmp.o && echo $(1).tmp.o` && \
        ar p $(1) "`ar t $(1) | tail -n 1`" >$(1).tmp.o && mv $(1).tmp.o $(1)
  closing: ["# For make's built-in rules.", 'CPPFLAGS += $(HIP_HOST_FLAGS)', 'LDFLAGS += $(HIP_LINK_FLAGS)']
  root: $(ROCM_PATH)
  compiler: $(HIPCC)
  flags: $(HIPCC_FLAGS)
  host-flags: $(HIP_HOST_FLAGS)
  link-flags: $(HIP_LINK_FLAGS)
  relocatable: -fgpu-rdc
  device-link-flags: -fgpu-rdc --emit-static-lib
  device-link: $(call HIP_DEVICE_OBJECT,{{output}})
  # Clang's OpenMP code needs its own library, which the host's compiler does not link.
  openmp-library: libomp.so
  openmp-flags: $(HIP_OPENMP)

cmake:
  language: HIP
  package: hip
  root: ${ROCM_PATH}
  compiler: ${CMAKE_HIP_COMPILER}
  no-language: is not converted in this form; write HIP for it
  opening:
    - '# Added by hipify-cpp.'
    - 'find_path(ROCM_PATH {{header}} HINTS {{root-variables}} PATHS {{roots}})'
    - 'list(APPEND CMAKE_PREFIX_PATH "${ROCM_PATH}")'
    - 'if(ROCM_PATH AND NOT DEFINED ENV{HIPCXX})'
    - '  find_program(CMAKE_HIP_COMPILER NAMES {{clang-compilers}} HINTS "${ROCM_PATH}/bin")'
    - 'endif()'
    - 'set(CMAKE_HIP_ARCHITECTURES "{{architectures}}" CACHE STRING "The GPUs to build for")'
    - |-
      if(NOT EXISTS /dev/kfd)
        set(CMAKE_HIP_ARCHITECTURES {{default-architectures}} CACHE STRING "The GPUs to build for")
      endif()
  # Once the toolkit is found.
  found:
    - 'add_compile_definitions({{defines}})'
    - 'include_directories(SYSTEM ${hip_INCLUDE_DIRS})'
    - 'link_directories(${hip_LIB_INSTALL_DIR})'
    - 'add_compile_options("$<$<COMPILE_LANGUAGE:HIP>:--rocm-path=${ROCM_PATH};SHELL:{{compile-flags}}>")'
    - 'add_compile_options("$<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang>:SHELL:{{host-compile-flags}}>")'
    # nvcc optimizes device code whatever the configuration.
    - 'add_compile_options("$<$<AND:$<COMPILE_LANGUAGE:HIP>,$<CONFIG:>>:SHELL:-Xarch_device -O3>")'
    - 'add_link_options("$<$<LINK_LANGUAGE:HIP>:--hip-link;--rocm-path=${ROCM_PATH};--no-offload-new-driver>")'
    - 'add_link_options($<$<LINK_LANGUAGE:HIP>:{{relocatable}}>)'
    # HIP's compiler now links, and CMake gives it only its own language's flags.
    - 'add_link_options($<$<LINK_LANGUAGE:HIP>:{{openmp}}>)'
  # In the topmost file, if only folders below it find the toolkit. Their neighbours include its
  # headers and link their libraries.
  found-below:
    - 'find_package(hip QUIET)'
    - 'if(hip_FOUND)'
    - '  add_compile_definitions({{platform-defines}})'
    - '  add_link_options("$<$<LINK_LANGUAGE:HIP>:{{relocatable}};--hip-link>")'
    - '  enable_language({{module-language}})'
    - 'endif()'
  command-flags:
    - '"--offload-arch=$<JOIN:${CMAKE_HIP_ARCHITECTURES},$<COMMA>>" "--rocm-path=${ROCM_PATH}" -Xarch_device -O3 {{define-flags}} {{compile-flags}}'

  chosen-architectures: '"{{architectures}}"'
  configured-architectures: '"${CMAKE_HIP_ARCHITECTURES}"'
  architecture-advice: names NVIDIA GPUs, and is dropped; give --arch, or configure with -DCMAKE_HIP_ARCHITECTURES

  compiling: $<COMPILE_LANGUAGE:HIP>
  linking: $<LINK_LANGUAGE:HIP>
  separable:
    - 'set_property(TARGET {{targets}} APPEND PROPERTY COMPILE_OPTIONS $<{{compiling}}:-fgpu-rdc>)'
    - 'set_property(TARGET {{targets}} APPEND PROPERTY LINK_OPTIONS $<{{linking}}:-fgpu-rdc>)'
    - 'set_property(TARGET {{targets}} APPEND PROPERTY INTERFACE_LINK_OPTIONS "$<{{linking}}:SHELL:-fgpu-rdc --hip-link>")'
  all-separable: ['add_compile_options($<{{compiling}}:-fgpu-rdc>)', 'add_link_options($<{{linking}}:-fgpu-rdc>)']

  # aux_source_directory does not know the extension.
  more-sources:
    - 'file(GLOB hip_sources "{{folder}}/*.hip")'
    - 'list(TRANSFORM hip_sources REPLACE "^.*/" "{{folder}}/")'
    - 'list(APPEND {{list}} ${hip_sources})'
  named-sources: ['set_source_files_properties({{sources}}{{scope}}PROPERTIES LANGUAGE HIP)']
  listed-sources:
    - 'set(hip_sources {{sources}})'
    - 'list(FILTER hip_sources INCLUDE REGEX "\\.[cC][uU]$")'
    - 'set_property(SOURCE ${hip_sources}{{scope}}PROPERTY LANGUAGE HIP)'

  # In place of the FindCUDA module, which reads its flags when a target is added, takes the
  # host's macros, and gives device code none of the target's own options.
  find-cuda:
    - 'enable_language(HIP)'
    - 'function(hip_flags_now result)'
    - '  string(TOUPPER "${CMAKE_BUILD_TYPE}" config)'
    - '  string(REGEX MATCHALL " -([DUI][^ ]+|fPIC|fopenmp)" host " ${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${config}}")'
    - '  string(JOIN " " flags ${host} ${HIP_HIPCC_FLAGS} ${HIP_HIPCC_FLAGS_${config}} ${ARGN} -Wno-error)'
    - '  set(${result} "${flags}" PARENT_SCOPE)'
    - 'endfunction()'
    - 'function(hip_set_up_target target)'
    - '  hip_flags_now(flags ${ARGN})'
    - '  target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:HIP>:SHELL:${flags}>")'
    - '  set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES hip::host)'
    - '  set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES hip::host)'
    - 'endfunction()'
  find-cuda-target: ['hip_set_up_target({{arguments}})']
  find-cuda-objects:
    - 'list(FILTER {{list}} INCLUDE REGEX "\\.(hip|[cC][uU])$")'
    - 'hip_flags_now({{arguments}})'
    - 'set_source_files_properties(${{{list}}} PROPERTIES LANGUAGE HIP COMPILE_FLAGS "${hip_flags}")'

  # Each key is a pattern for a whole name, and `\1` is its group.
  names:
    'CMAKE_CUDA_(ARCHITECTURES|COMPILER(?:_LAUNCHER|_LOADED|_WORKS)?|FLAGS(?:_\w*)?|STANDARD(?:_REQUIRED)?|EXTENSIONS|VISIBILITY_PRESET|IMPLICIT_\w+)': 'CMAKE_HIP_\1'
    'CUDA_NVCC_EXECUTABLE|CUDAToolkit_NVCC_EXECUTABLE': CMAKE_HIP_COMPILER
    'CUDA_NVCC_FLAGS(\w*)': 'HIP_HIPCC_FLAGS\1'
    'CUDA(?:Toolkit)?_FOUND': hip_FOUND
    'CUDA(?:Toolkit)?_INCLUDE_DIRS?|CUDA_TOOLKIT_INCLUDE|CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES': hip_INCLUDE_DIRS
    CUDAToolkit_LIBRARY_DIR: hip_LIB_INSTALL_DIR
    CUDAToolkit_BIN_DIR: hip_BIN_INSTALL_DIR
    'cuda_std_(\d+)': 'hip_std_\1'
  properties:
    'CUDA_(ARCHITECTURES|STANDARD(?:_REQUIRED)?|EXTENSIONS|VISIBILITY_PRESET|COMPILER_LAUNCHER)': 'HIP_\1'
  values:
    CUDA_LIBRARIES: hip::host
    CMAKE_CUDA_COMPILER_ID: NVIDIA  # It is nvcc's branch whose flags are converted.
    'CUDA_TOOLKIT_(?:ROOT|TARGET)_DIR|CUDAToolkit_(?:ROOT|ROOT_DIR|LIBRARY_ROOT|TARGET_DIR)|CMAKE_CUDA_COMPILER_TOOLKIT_ROOT': ${ROCM_PATH}
    'CUDA_VERSION(?:_STRING)?': '{{major}}.{{minor}}'
    'CUDAToolkit_VERSION|CMAKE_CUDA_COMPILER(?:_TOOLKIT)?_VERSION': '{{major}}.{{minor}}.{{patch}}'
    'CUDA(?:Toolkit)?_VERSION_MAJOR': '{{major}}'
    'CUDA(?:Toolkit)?_VERSION_MINOR': '{{minor}}'
    CUDAToolkit_VERSION_PATCH: '{{patch}}'
  # Within generator expressions.
  expressions:
    '\$<(?:COMPILE_LANG_AND_ID:CUDA,|CUDA_COMPILER_ID:)Clang>': $<BOOL:OFF>
    '\$<CUDA_COMPILER_ID>': NVIDIA
    '(LANG_AND_ID:CUDA,(?:\w+,)*|CUDA_COMPILER_ID:(?:\w+,)*)NVIDIA\b': '\1Clang'
    '(LANGUAGE:(?:\w+,)*|LANG_AND_ID:)CUDA\b': '\1HIP'
    '\$<CUDA_COMPILER_ID': '$<HIP_COMPILER_ID'
    '\$<CUDA_COMPILER_VERSION>': '{{major}}.{{minor}}.{{patch}}'

  # By the name that -l takes. Any other is linked by that name.
  libraries:
    amdhip64: {package: hip, target: 'hip::host'}
    hipblas: {package: hipblas, target: 'roc::hipblas'}
    hipblaslt: {package: hipblaslt, target: 'roc::hipblaslt'}
    hipfft: {package: hipfft, target: 'hip::hipfft'}
    hiprand: {package: hiprand, target: 'hip::hiprand'}
    hiprtc: {package: hiprtc, target: 'hiprtc::hiprtc'}
    hipsolver: {package: hipsolver, target: 'roc::hipsolver'}
    hipsparse: {package: hipsparse, target: 'roc::hipsparse'}
    MIOpen: {package: miopen, target: MIOpen}
    rccl: {package: rccl, target: 'roc::rccl'}
    rocblas: {package: rocblas, target: 'roc::rocblas'}
    rocrand: {package: rocrand, target: 'roc::rocrand'}
    rocsolver: {package: rocsolver, target: 'roc::rocsolver'}
    rocsparse: {package: rocsparse, target: 'roc::rocsparse'}

# PyTorch for ROCm keeps CUDAExtension and the key `nvcc`.
python:
  names: {CUDA_HOME: ROCM_HOME}
  root: '{{usual-root}}'
  root-variable: ROCM_PATH
  compiler: hipcc
  flags: '{{define-flags}}'
