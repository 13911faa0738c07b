# hipify::hipify: the engine as a shared library. LLVM is inside and hidden, so that a consumer may
# use another release of it.

set(exports "${PROJECT_SOURCE_DIR}/cmake/exports.map")
file(CONFIGURE OUTPUT library/empty.cpp CONTENT "")
get_target_property(dependencies hipify_dependencies INTERFACE_LINK_LIBRARIES)
# Debian's archives of these are not position-independent.
foreach(name re2 yaml-cpp)
  find_library(HIPIFY_SHARED_${name} ${name} REQUIRED)
  list(REMOVE_ITEM dependencies "${HIPIFY_LIBRARY_${name}}")
  list(APPEND dependencies "${HIPIFY_SHARED_${name}}")
endforeach()
hipify_abseil_for(shared_abseil "${HIPIFY_SHARED_re2}")
list(REMOVE_ITEM dependencies ${hipify_abseil} "")
list(APPEND dependencies ${shared_abseil})
add_library(hipify SHARED "${PROJECT_BINARY_DIR}/library/empty.cpp")
add_library(hipify::hipify ALIAS hipify)
add_dependencies(hipify hipify_engine)
target_compile_features(hipify PUBLIC cxx_std_20)
target_include_directories(hipify PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_link_libraries(hipify PRIVATE
  -Wl,--whole-archive "$<TARGET_FILE:hipify_engine>" -Wl,--no-whole-archive ${dependencies})
target_link_options(hipify PRIVATE "LINKER:--version-script=${exports}" LINKER:--gc-sections)
# A sanitizer's runtime comes with the program, not with the library.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_link_options(hipify PRIVATE LINKER:--no-undefined)
endif()
# Raise SOVERSION in each release that changes a public struct, so that a program compiled for the
# old layout fails to load. The file has no other version: an old link would lead to the new file.
set_target_properties(hipify PROPERTIES
  SOVERSION 1
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/library"
  LINK_DEPENDS "${exports}")

# The library looks for the AST pass's program in a folder beside itself.
add_dependencies(hipify hipify-cpp-ast)
add_custom_command(TARGET hipify POST_BUILD
  COMMAND "${CMAKE_COMMAND}" -E make_directory "$<TARGET_FILE_DIR:hipify>/hipify-cpp"
  COMMAND "${CMAKE_COMMAND}" -E create_symlink "$<TARGET_FILE:hipify-cpp-ast>"
          "$<TARGET_FILE_DIR:hipify>/hipify-cpp/hipify-cpp-ast"
  VERBATIM)
