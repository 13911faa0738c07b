# The shared library exports only what include/hipify declares.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

# docs/architecture.md has the picture. lib/ast/worker and lib/emulate are programs of their own.
hipify_layer(support)
hipify_layer(findings USES support)
hipify_layer(mapping USES support)
hipify_layer(profile USES mapping)
hipify_layer(nvcc USES profile)
hipify_layer(source USES profile)
hipify_layer(target USES source nvcc)
hipify_layer(ast USES target EXCLUDE worker)
hipify_layer(ptx USES source)
hipify_layer(buildfiles USES target)
hipify_layer(rewrite USES ast ptx findings buildfiles)
hipify_layer(check USES rewrite)
hipify_layer(adapters USES rewrite)
hipify_layer(tree USES adapters check)
hipify_layer(report USES tree)
hipify_layer(toolchain USES tree)
hipify_layer(driver USES tree)

# The whole library with its private headers, for the command line and the tests.
get_directory_property(layers HIPIFY_LAYERS)
add_library(hipify_engine STATIC built_in_files.cpp build_id.cpp)
target_link_libraries(hipify_engine PUBLIC ${layers})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX /lib/emulate/)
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
  DEPENDS ${sources} ${mapping_files}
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
  "void check@Name@(CheckContext&);"
  [[{"@name@", check@Name@},]]
  [[#include "check/checks.h"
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
