cmake_minimum_required(VERSION 3.20)
# C is for the probes in LLVM's own package files.
project(HipifyCpp VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Translates CUDA source trees to HIP (AMD ROCm) and MUSA (Moore Threads)")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" hipify_is_top_level)
option(HIPIFY_BUILD_TESTS "Build the tests" ${hipify_is_top_level})

if(hipify_is_top_level AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
# Clang finds deprecated calls inside libstdc++ 12 itself.
add_compile_options(-Wall -Wextra -Wno-deprecated-declarations -Wno-missing-field-initializers -ffunction-sections
                    -fdata-sections -fvisibility-inlines-hidden -fno-semantic-interposition)

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Layers.cmake)
include(cmake/Precompile.cmake)
include(cmake/Registry.cmake)

add_subdirectory(lib)
add_subdirectory(tools)
add_subdirectory(lib/ast/worker)
# The emulator's fibers are written for x86-64.
if(hipify_is_top_level AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  add_subdirectory(lib/emulate)
endif()
if(hipify_is_top_level)
  add_subdirectory(benchmarks)
endif()
include(cmake/Install.cmake)

if(HIPIFY_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

# All that `cmake --install` needs.
if(hipify_is_top_level)
  add_custom_target(programs DEPENDS hipify-cpp $<TARGET_NAME_IF_EXISTS:hipify>
                    $<TARGET_NAME_IF_EXISTS:hipify-emulate>)
endif()
