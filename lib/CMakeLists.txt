# The shared library exports only what include/hipify declares.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

# What the table compiler shares with the library.
file(GLOB base_sources CONFIGURE_DEPENDS support/*.cpp support/*/*.cpp mapping/table.cpp mapping/table_reader.cpp)
add_library(hipify_base OBJECT ${base_sources})
target_include_directories(hipify_base PUBLIC . "${PROJECT_SOURCE_DIR}/include")
target_link_libraries(hipify_base PUBLIC hipify_dependencies)

# The whole library with its private headers, for the command line and the tests. lib/ast is a
# program of its own.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${base_sources})
file(GLOB_RECURSE ast_sources ast/*.cpp)
list(FILTER sources EXCLUDE REGEX "/lib/emulate/[a-z]+/")
list(REMOVE_ITEM sources "" ${ast_sources})
add_library(hipify_engine STATIC ${sources} built_in_files.cpp build_id.cpp)
target_link_libraries(hipify_engine PUBLIC hipify_base)

set(mappings_dir "${PROJECT_SOURCE_DIR}/mappings")
file(GLOB_RECURSE mapping_files CONFIGURE_DEPENDS "${mappings_dir}/*.yaml" headers/*.h)
add_custom_command(
  OUTPUT built_in_files.cpp
  COMMAND table-compiler "${mappings_dir}" built_in_files.cpp ${mapping_files}
  DEPENDS table-compiler ${mapping_files}
  VERBATIM)
add_custom_command(
  OUTPUT build_id.cpp
  COMMAND "${CMAKE_COMMAND}" "-DSOURCE_DIR=${PROJECT_SOURCE_DIR}" "-DVERSION=${PROJECT_VERSION}"
          -DOUTPUT=build_id.cpp -P "${PROJECT_SOURCE_DIR}/cmake/BuildId.cmake"
  DEPENDS ${sources} ${base_sources} ${ast_sources} ${mapping_files}
  VERBATIM)

hipify_registry(hipify_engine pass_kinds rewrite/passes/*.cpp .cpp
  "std::unique_ptr<Pass> make@Name@Pass(const PassSetup&);"
  [[{"@name@", make@Name@Pass},]]
  [[#include "rewrite/pass.h"
namespace hipify {
@declarations@
constexpr PassKind kKinds[] = {@entries@};
std::span<const PassKind> passKinds() { return kKinds; }
}
]])
hipify_registry(hipify_engine source_checks check/checks/*.cpp .cpp
  "void check@Name@(Source&);"
  [[{"@name@", check@Name@},]]
  [[#include "check/catalogue.h"
namespace hipify {
@declarations@
constexpr SourceCheck kChecks[] = {@entries@};
std::span<const SourceCheck> sourceChecks() { return kChecks; }
}
]])
hipify_registry(hipify_engine reader_kinds adapters/readers/*.cpp .cpp
  "Node read@Name@(const ReaderInput&);"
  [[{"@name@", read@Name@},]]
  [[#include "adapters/reader.h"
namespace hipify {
@declarations@
constexpr ReaderKind kKinds[] = {@entries@};
std::span<const ReaderKind> readerKinds() { return kKinds; }
}
]])
