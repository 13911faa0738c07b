#include "adapters/pytorch/module_steps.h"

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

#include "support/text.h"

namespace hipify {
namespace {

using python::Module;
using python::Statement;
using python::Token;

/// How each assignment to `output_source` in `preprocessor` may start, in `Statement::spelling`.
constexpr std::string_view kKnownSteps[] = {
    "output_source=fin.read()",
    // Names.
    "output_source=RE_PYTORCH_PREPROCESSOR.sub(pt_",
    "output_source=RE_CAFFE2_PREPROCESSOR.sub(c2_repl,",
    // Paths and includes.
    "output_source=re.sub(pattern,hip_path,",
    "output_source=output_source.replace(cuda_path,hip_path)",
    "output_source=RE_QUOTE_HEADER.sub(",
    "output_source=RE_ANGLE_HEADER.sub(",
    "output_source=RE_THC_GENERIC_FILE.sub(",
    // CMakeLists.txt.
    R"(output_source=output_source.replace("CUDA","HIP"))",
    R"(output_source=output_source.replace("THC","THH"))",
    R"(output_source=RE_CU_SUFFIX.sub(".hip",)",
    // Launches, maths, the runtime's header and the marker line.
    "output_source=processKernelLaunches(",
    "output_source=replace_math_functions(",
    "output_source=hip_header_magic(",
    "output_source=HIPIFY_C_BREADCRUMB+output_source",
};

constexpr std::string_view kOutputPathStrings[] = {".cu", ".hip", "cuda", "hip",         "CUDA",
                                                   "HIP", "THC",  "THH",  "caffe2/core", "_hip"};
constexpr std::string_view kRuntimeHeaderStrings[] = {
    "hip/hip_runtime.h", "hip/hip_runtime_api.h", "hipLaunchKernelGGL", "__global__", "__shared__"};

void expectKnownAssignments(const Module& module) {
  forEachStatement(module.function("preprocessor").body, [&](const Statement& statement) {
    if (statement.keyword() != "output_source") return;
    const std::string spelling = statement.spelling();
    const auto matches = [&](std::string_view step) { return spelling.starts_with(step); };
    if (std::ranges::none_of(kKnownSteps, matches))
      module.failUnsupported(statement.line(), "this step");
  });
}

/// The strings of these functions are their rules, so a new string is a rule that we would miss.
void expectOnlyStrings(const Module& module, std::string_view function,
                       std::span<const std::string_view> known) {
  forEachStatement(module.function(function).body, [&](const Statement& statement) {
    const bool holdsProse = statement.isDocstring() || statement.keyword() == "raise" ||
                            statement.keyword() == "assert";
    if (holdsProse) return;
    for (const Token& token : statement.tokens) {
      if (token.kind != Token::Kind::String || contains(token.text, "#include ")) continue;
      const std::string_view unquoted = token.text.substr(1, token.text.size() - 2);
      if (std::ranges::find(known, unquoted) == known.end())
        module.failUnsupported(token.line, cat("the rule for ", token.text));
    }
  });
}

}  // namespace

void expectKnownSteps(const Module& hipifyPython) {
  expectKnownAssignments(hipifyPython);
  expectOnlyStrings(hipifyPython, "get_hip_file_path", kOutputPathStrings);
  expectOnlyStrings(hipifyPython, "hip_header_magic", kRuntimeHeaderStrings);
}

}  // namespace hipify
