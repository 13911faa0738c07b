# The lexer, LLVM's Support library, RE2 and yaml-cpp are linked statically: loading the shared
# libclang-cpp alone would take longer than most runs do.

find_package(Threads REQUIRED)
find_package(LLVM 19.1 REQUIRED CONFIG HINTS /usr/lib/llvm-19/lib/cmake/llvm)
find_package(Clang REQUIRED CONFIG HINTS "${LLVM_LIBRARY_DIR}/cmake/clang" NO_DEFAULT_PATH)
find_package(CLI11 REQUIRED CONFIG)

function(hipify_find_archive variable name)
  find_library(${variable} NAMES "lib${name}.a" "${name}" HINTS "${LLVM_LIBRARY_DIR}" REQUIRED)
endfunction()

add_library(hipify_dependencies INTERFACE)
target_include_directories(hipify_dependencies SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
foreach(name clangLex clangBasic LLVMTargetParser LLVMSupport LLVMDemangle re2 yaml-cpp)
  hipify_find_archive(HIPIFY_LIBRARY_${name} ${name})
  target_link_libraries(hipify_dependencies INTERFACE "${HIPIFY_LIBRARY_${name}}")
endforeach()
target_link_libraries(hipify_dependencies INTERFACE Threads::Threads ${CMAKE_DL_LIBS})
target_link_options(hipify_dependencies INTERFACE LINKER:--gc-sections)
