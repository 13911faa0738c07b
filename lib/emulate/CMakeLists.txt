# hipify-emulate. Nothing else in the project depends on this folder.

# What emulated programs link in place of ROCm's runtime.
set(runtime_dir "${CMAKE_INSTALL_LIBDIR}/hipify-cpp")
file(GLOB runtime_sources CONFIGURE_DEPENDS runtime/*.cpp runtime/*/*.cpp)
add_library(hipify-emulate-runtime SHARED ${runtime_sources})
target_include_directories(hipify-emulate-runtime PRIVATE "${PROJECT_SOURCE_DIR}/lib")
target_compile_options(hipify-emulate-runtime PRIVATE -ffp-contract=off -fno-math-errno)
target_link_libraries(hipify-emulate-runtime PRIVATE Threads::Threads)
set_target_properties(hipify-emulate-runtime PROPERTIES
  NO_SONAME ON  # Programs then record its path, and find it whoever links them.
  CXX_VISIBILITY_PRESET hidden
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${runtime_dir}")

file(GLOB program_sources CONFIGURE_DEPENDS compiler/*.cpp driver/*.cpp)
add_executable(hipify-emulate ${program_sources} "${PROJECT_SOURCE_DIR}/tools/emulate/main.cpp")
target_include_directories(hipify-emulate PRIVATE "${PROJECT_SOURCE_DIR}/lib")
target_include_directories(hipify-emulate SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_link_libraries(hipify-emulate PRIVATE LLVM)
hipify_precompile(hipify-emulate emulator <llvm/IR/IRBuilder.h> <llvm/IR/Module.h>)
set_source_files_properties(driver/installation.cpp PROPERTIES COMPILE_DEFINITIONS
  "HIPIFY_LLVM_TOOLS=\"${LLVM_TOOLS_BINARY_DIR}\";HIPIFY_RUNTIME_DIR=\"${runtime_dir}\"")
set_source_files_properties("${PROJECT_SOURCE_DIR}/tools/emulate/main.cpp" PROPERTIES
  COMPILE_DEFINITIONS "HIPIFY_VERSION=\"${PROJECT_VERSION}\"")
set_target_properties(hipify-emulate PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
add_dependencies(hipify-emulate hipify-emulate-runtime)
