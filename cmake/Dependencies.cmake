# The lexer, LLVM's Support library, RE2 and yaml-cpp are linked statically where they have archives:
# loading the shared libclang-cpp alone would take longer than most runs do.

set(HIPIFY_LLVM "" CACHE STRING "The major release of LLVM to use. Empty takes 19, or else a later one.")

find_package(Threads REQUIRED)
# LLVM's package accepts only a request for its own release.
set(hipify_llvm_releases ${HIPIFY_LLVM})
if(NOT HIPIFY_LLVM AND EXISTS "${LLVM_DIR}/LLVMConfigVersion.cmake")
  file(STRINGS "${LLVM_DIR}/LLVMConfigVersion.cmake" line REGEX "^set.PACKAGE_VERSION \"")
  string(REGEX MATCH "[0-9]+" hipify_llvm_releases "${line}")
endif()
if(NOT hipify_llvm_releases GREATER_EQUAL 19)
  set(hipify_llvm_releases 19 23 22 21 20)
endif()
foreach(release IN LISTS hipify_llvm_releases)
  find_package(LLVM ${release}.1 QUIET CONFIG HINTS /usr/lib/llvm-${release}/lib/cmake/llvm)
  if(LLVM_FOUND)
    break()
  endif()
endforeach()
if(NOT LLVM_FOUND)
  list(JOIN hipify_llvm_releases ", " releases)
  message(FATAL_ERROR "Found no LLVM of release ${releases}. Run ./dev build, or set LLVM_DIR.")
endif()
find_package(Clang REQUIRED CONFIG HINTS "${LLVM_LIBRARY_DIR}/cmake/clang" NO_DEFAULT_PATH)
find_package(CLI11 REQUIRED CONFIG)

# See lib/support/private_llvm.h.
if(NOT LLVM_INSTALL_PREFIX MATCHES "^/(usr|lib)(/|$)")
  add_compile_definitions(HIPIFY_PRIVATE_LLVM="${LLVM_INSTALL_PREFIX}")
endif()

add_library(hipify_dependencies INTERFACE)
find_path(HIPIFY_INCLUDE_re2 re2/re2.h REQUIRED)
find_path(HIPIFY_INCLUDE_yaml-cpp yaml-cpp/yaml.h REQUIRED)
target_include_directories(hipify_dependencies SYSTEM INTERFACE
  ${LLVM_INCLUDE_DIRS} "${HIPIFY_INCLUDE_re2}" "${HIPIFY_INCLUDE_yaml-cpp}")
foreach(name clangLex clangBasic LLVMTargetParser LLVMSupport LLVMDemangle re2 yaml-cpp)
  find_library(HIPIFY_LIBRARY_${name} NAMES "lib${name}.a" ${name} NAMES_PER_DIR
               HINTS "${LLVM_LIBRARY_DIR}" REQUIRED)
  target_link_libraries(hipify_dependencies INTERFACE "${HIPIFY_LIBRARY_${name}}")
endforeach()

# Since June 2023 RE2 needs Abseil. Its libraries change from release to release, so the linker
# gets them all, and takes what it needs.
function(hipify_abseil_for variable re2)
  file(STRINGS "${HIPIFY_INCLUDE_re2}/re2/re2.h" uses_abseil REGEX "^#include .absl/")
  get_filename_component(folder "${re2}" DIRECTORY)
  get_filename_component(extension "${re2}" LAST_EXT)
  file(GLOB libraries "${folder}/libabsl_*${extension}")
  list(FILTER libraries EXCLUDE REGEX "_(test|mock|matchers)[^/]*$")
  if(uses_abseil)
    set(${variable} -Wl,--push-state,--as-needed,--start-group ${libraries} -Wl,--end-group,--pop-state
        PARENT_SCOPE)
  endif()
endfunction()
hipify_abseil_for(hipify_abseil "${HIPIFY_LIBRARY_re2}")

target_link_libraries(hipify_dependencies INTERFACE ${hipify_abseil} Threads::Threads ${CMAKE_DL_LIBS})
target_link_options(hipify_dependencies INTERFACE LINKER:--gc-sections)

# A shared RE2 or yaml-cpp loads the C++ library anyway, and a program must not hold two of those.
set(hipify_static_runtime "")
if(HIPIFY_LIBRARY_re2 MATCHES "\\.a$" AND HIPIFY_LIBRARY_yaml-cpp MATCHES "\\.a$")
  set(hipify_static_runtime -static-libstdc++ -static-libgcc)
endif()
