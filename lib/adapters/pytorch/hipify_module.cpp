// Each function here finds one setting of parts/pytorch-module.yaml in hipify_python.py.

#include "adapters/pytorch/hipify_module.h"

#include <array>
#include <memory>

#include "adapters/path_conditions.h"
#include "adapters/python/interpreter.h"
#include "adapters/python/path_predicates.h"
#include "adapters/pytorch/module_code.h"
#include "adapters/pytorch/module_steps.h"
#include "adapters/pytorch/module_tables.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

using python::Module;
using python::Statement;
using python::Token;

constexpr std::string_view kMarkerVariable = "HIPIFY_C_BREADCRUMB";

/// The value of an expression that needs no variable.
Node constantOf(const Module& module, std::span<const Token> tokens) {
  python::Interpreter interpreter(module);
  const Node::Origin origin{std::make_shared<std::string>(module.path()), tokens[0].line};
  return interpreter.reportingAt(origin.line,
                                 [&] { return interpreter.evaluate(tokens).toNode(origin); });
}

/// The first line of each output, by which a later run knows it.
std::string markerLine(const Module& module) {
  const std::span<const Token> value = module.valueAssignedTo(kMarkerVariable);
  if (value.empty()) module.failUnsupported(1, cat("a module without ", kMarkerVariable));
  return std::string(trimmed(constantOf(module, value).text()));
}

/// From `def hipify(..., extensions=(".cu", ...), ...)`.
Node defaultExtensions(const Module& module) {
  const Statement& hipify = module.function("hipify");
  const std::span<const Token> value = hipify.defaultValueOf("extensions");
  if (value.empty()) module.failUnsupported(hipify.line(), "a hipify() without default extensions");
  return constantOf(module, value);
}

/// `dirs.remove("build")` keeps the walk out of a folder, and `dirs.append("a/b")` leads it back
/// into one below.
Node walkedFiles(const Module& module, const Statement& walk) {
  constexpr size_t kTokensOfCall = 6, kArgument = 4;
  Node removed = Node::list();
  Node appended = Node::list();
  forEachStatement(walk.body, [&](const Statement& call) {
    if (call.keyword() != "dirs" || call.tokens.size() != kTokensOfCall) return;
    const std::string folder = constantOf(module, call.tokens.subspan(kArgument, 1)).text();
    (call.hasToken("remove") ? removed : appended).add(folder + "/");
  });
  return condition::anyOf(
      {condition::startsWith(appended), condition::negation(condition::startsWith(removed))});
}

/// The files that the walk of PyTorch's own tree yields. Some releases yield all.
Node gpuFiles(const Module& module, const Statement& walk) {
  if (!walk.hasToken("is_pytorch_file")) return condition::always();
  return condition::anyOf({conditionOfFunction(module, "is_pytorch_file"),
                           conditionOfFunction(module, "is_caffe2_gpu_file")});
}

/// The files that get PyTorch's table and not Caffe2's.
Node pytorchFiles(const Module& module, const Statement& preprocessor) {
  if (!preprocessor.hasToken("is_pytorch_file")) return condition::always();
  return conditionOfFunction(module, "is_pytorch_file");
}

/// The files that get a table of their own. The test's name depends on the release.
Node specialFiles(const Module& module, const Statement& preprocessor) {
  for (const std::string_view test : {"is_cusparse_file", "is_special_file"}) {
    if (preprocessor.hasToken(test)) return conditionOfFunction(module, test);
  }
  return condition::never();
}

/// The last `if` in the function whose first statement has `token` and, unless `keyword` is empty,
/// starts with that. Null if there is none.
const Statement* findGuardOf(const Statement& function, std::string_view keyword,
                             std::string_view token) {
  const Statement* guard = nullptr;
  forEachStatement(function.body, [&](const Statement& statement) {
    if (statement.keyword() != "if" || statement.body.empty()) return;
    const Statement& first = statement.body[0];
    if ((keyword.empty() || first.keyword() == keyword) && first.hasToken(token))
      guard = &statement;
  });
  return guard;
}

/// From `if TEST: output_source = replace_math_functions(...)`.
Node mathFiles(const Module& module, const Statement* guard) {
  if (guard == nullptr) return condition::never();
  return conditionOfTest(module, guard->afterKeyword(), "filepath");
}

/// From `if TEST: return ...get_hip_file_path(f)...`, where `f` is the included path.
Node renamedIncludes(const Module& module, const Statement* guard) {
  if (guard == nullptr) return condition::never();
  return conditionOfTest(module, guard->afterKeyword(), "f");
}

/// From `if TEST: output_source = MARKER + ...`. The strings of that test are extensions.
Node markedFiles(const Module& module, const Statement* guard) {
  if (guard == nullptr) return condition::never();
  Node extensions = Node::list();
  for (const Token& token : guard->tokens) {
    if (token.kind == Token::Kind::String) extensions.add(constantOf(module, {&token, 1}));
  }
  return condition::endsWith(extensions);
}

}  // namespace

Node readHipifyModule(const std::string& folder, const ReaderInput& input) {
  const std::string path = joinPath(folder, "hipify_python.py");
  const auto shared = std::make_shared<const Module>(path, readDataFile(path));
  const Module& module = *shared;
  Node settings = deferredTables(shared, joinPath(folder, "cuda_to_hip_mappings.py"), input);
  settings.set("marker", markerLine(module));
  settings.set("extensions", defaultExtensions(module));
  settings.set("out-of-place-files", conditionOfFunction(module, "is_out_of_place"));

  const Statement& walk = module.function("matched_files_iter");
  settings.set("walked-files", walkedFiles(module, walk));
  settings.set("gpu-files", gpuFiles(module, walk));
  settings.set("obeys-out-of-place-only", Node::ofFlag(walk.hasToken("is_out_of_place")));

  const Statement& preprocessor = module.function("preprocessor");
  settings.set("pytorch-files", pytorchFiles(module, preprocessor));
  settings.set("special-files", specialFiles(module, preprocessor));
  const Statement* math = findGuardOf(preprocessor, "", "replace_math_functions");
  const Statement* renamed = findGuardOf(preprocessor, "return", "get_hip_file_path");
  const Statement* marked = findGuardOf(preprocessor, "output_source", kMarkerVariable);
  settings.set("math-files", mathFiles(module, math));
  settings.set("renamed-includes", renamedIncludes(module, renamed));
  settings.set("marked-files", markedFiles(module, marked));
  if (!preprocessor.hasToken("CAFFE2_PATH_MAPPINGS")) settings.set("path-texts", Node::list());

  expectKnownSteps(module);
  const Node unknown = findUnknownCode(module, std::array{math, renamed, marked});
  if (!unknown.items().empty() && input.settings["refuse-unknown-code"].flag())
    module.fail(unknown.items()[0]["line"].number(), unknown.items()[0]["message"].text());
  settings.set("unknown-code", unknown);
  return settings;
}

}  // namespace hipify
