# hipify::hipify: the engine as a shared library. LLVM, RE2 and yaml-cpp are inside and hidden, so
# that a consumer needs none of them and may use other releases of them.

set(exports "${PROJECT_SOURCE_DIR}/cmake/exports.map")
file(CONFIGURE OUTPUT library/empty.cpp CONTENT "")
add_library(hipify SHARED "${PROJECT_BINARY_DIR}/library/empty.cpp")
add_library(hipify::hipify ALIAS hipify)
add_dependencies(hipify hipify_engine)
target_compile_features(hipify PUBLIC cxx_std_20)
target_include_directories(hipify PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_link_libraries(hipify PRIVATE
  -Wl,--whole-archive "$<TARGET_FILE:hipify_engine>" -Wl,--no-whole-archive hipify_dependencies)
target_link_options(hipify PRIVATE "LINKER:--version-script=${exports}" LINKER:--no-undefined)
set_target_properties(hipify PROPERTIES
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/library"
  LINK_DEPENDS "${exports}")

# The library looks for the AST pass's program in a folder beside itself.
if(TARGET hipify-cpp-ast)
  add_dependencies(hipify hipify-cpp-ast)
  add_custom_command(TARGET hipify POST_BUILD
    COMMAND "${CMAKE_COMMAND}" -E make_directory "$<TARGET_FILE_DIR:hipify>/hipify-cpp"
    COMMAND "${CMAKE_COMMAND}" -E create_symlink "$<TARGET_FILE:hipify-cpp-ast>"
            "$<TARGET_FILE_DIR:hipify>/hipify-cpp/hipify-cpp-ast"
    VERBATIM)
endif()
