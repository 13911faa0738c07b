# The only target that links Clang's front end.
file(GLOB_RECURSE ast_sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/*.cpp")
add_executable(hipify-cpp-ast
  ${ast_sources}
  "${PROJECT_SOURCE_DIR}/lib/ast/protocol.cpp"
  "${PROJECT_SOURCE_DIR}/lib/source/file_index.cpp"
  "${PROJECT_SOURCE_DIR}/lib/support/find_text.cpp"
  "${PROJECT_SOURCE_DIR}/lib/support/path_list.cpp"
  "${PROJECT_SOURCE_DIR}/lib/support/paths.cpp"
  "${PROJECT_SOURCE_DIR}/lib/support/text.cpp"
  "${PROJECT_SOURCE_DIR}/lib/support/text_store.cpp"
  "${PROJECT_SOURCE_DIR}/tools/ast-worker/main.cpp")
target_include_directories(hipify-cpp-ast PRIVATE "${PROJECT_SOURCE_DIR}/lib" "${PROJECT_SOURCE_DIR}/include")
target_include_directories(hipify-cpp-ast SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS} ${CLANG_INCLUDE_DIRS})
# Clang's headers assert what holds only for code without errors, and this program reads such code.
target_compile_definitions(hipify-cpp-ast PRIVATE NDEBUG
  HIPIFY_CLANG_RESOURCE_DIR="${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}")
target_link_libraries(hipify-cpp-ast PRIVATE clang-cpp LLVM)
hipify_precompile(hipify-cpp-ast worker <clang/AST/ASTContext.h> <clang/AST/Attr.h>
  <clang/AST/DeclTemplate.h> <clang/AST/ExprCXX.h> <clang/Lex/Preprocessor.h>)
set_target_properties(hipify-cpp-ast PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

hipify_registry(hipify-cpp-ast repair_kinds repairs/*.cpp .cpp
  "void repair@Name@(RepairContext&);"
  [[{"@name@", repair@Name@},]]
  [[#include "ast/worker/repair/repair_kinds.h"
namespace hipify::ast::worker {
@declarations@
constexpr RepairKind kKinds[] = {@entries@};
std::span<const RepairKind> repairKinds() { return kKinds; }
}
]])
