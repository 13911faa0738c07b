# The functions of docs/cmake.md. find_package(HipifyCpp) and FetchContent include this file.

if(CMAKE_VERSION VERSION_LESS 3.20)
  message(FATAL_ERROR "hipify-cpp's functions need CMake 3.20 or newer")
endif()
cmake_policy(PUSH)
cmake_policy(VERSION 3.20...3.25)

# The program's file. With `may_be_unbuilt`, a target of this build serves too.
function(_hipify_program out may_be_unbuilt)
  if(TARGET hipify::hipify-cpp AND NOT HIPIFY_CPP_EXECUTABLE)
    get_target_property(is_built hipify::hipify-cpp IMPORTED)
    if(is_built)
      get_target_property(program hipify::hipify-cpp LOCATION)
      set(${out} "${program}" PARENT_SCOPE)
      return()
    elseif(may_be_unbuilt)
      set(${out} hipify::hipify-cpp PARENT_SCOPE)
      return()
    endif()
  endif()
  set(here "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  find_program(HIPIFY_CPP_EXECUTABLE hipify-cpp HINTS "${here}/../../../bin" "${here}/../build/bin")
  if(NOT HIPIFY_CPP_EXECUTABLE)
    message(FATAL_ERROR "This needs a hipify-cpp that is already built: "
                        "install one, or set HIPIFY_CPP_EXECUTABLE")
  endif()
  set(${out} "${HIPIFY_CPP_EXECUTABLE}" PARENT_SCOPE)
endfunction()

include("${CMAKE_CURRENT_LIST_DIR}/HipifySources.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/HipifyTorch.cmake")
cmake_policy(POP)
