add_executable(table-compiler table-compiler/main.cpp
  "${PROJECT_SOURCE_DIR}/lib/mapping/table.cpp" "${PROJECT_SOURCE_DIR}/lib/mapping/table_reader.cpp")
target_link_libraries(table-compiler PRIVATE hipify_support)
set_target_properties(table-compiler PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

# The command line sees the public headers only.
file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_library(hipify_cli OBJECT ${cli_sources})
target_include_directories(hipify_cli PRIVATE cli "${PROJECT_SOURCE_DIR}/include")
target_link_libraries(hipify_cli PRIVATE CLI11::CLI11)
hipify_registry(hipify_cli commands cli/*_command.cpp _command.cpp
  "void add@Name@Command(Command&);"
  "add@Name@Command(root);"
  [[#include "command.h"
namespace hipify::cli {
@declarations@
void addCommands(Command& root) {@entries@}
}
]])

add_executable(hipify-cpp $<TARGET_OBJECTS:hipify_cli>)
target_link_libraries(hipify-cpp PRIVATE hipify_engine)
target_link_options(hipify-cpp PRIVATE ${hipify_static_runtime})

add_executable(hipify-nvcc nvcc/main.cpp)
target_link_libraries(hipify-nvcc PRIVATE hipify_engine)
target_link_options(hipify-nvcc PRIVATE ${hipify_static_runtime})
add_dependencies(hipify-cpp hipify-nvcc)
