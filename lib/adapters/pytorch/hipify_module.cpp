#include "adapters/pytorch/hipify_module.h"

#include <algorithm>

#include "adapters/python/interpreter.h"
#include "adapters/pytorch/module_tables.h"
#include "adapters/pytorch/path_predicates.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

using python::Statement;
using python::Token;

bool startsWithAny(std::string_view text, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts,
                             [&](std::string_view start) { return text.starts_with(start); });
}

class ModuleReader {
 public:
  ModuleReader(const python::Module& module, Node tables)
      : module_(module), interpreter_(module), settings_(std::move(tables)) {}

  Node read() {
    interpreter_.at(0, [&] {
      readMarker();
      readFileSelection();
      readSteps();
      return true;
    });
    expectOnlyTexts("get_hip_file_path", {".cu", ".hip", "cuda", "hip", "CUDA", "HIP", "THC", "THH",
                                          "caffe2/core", "_hip"});
    expectOnlyTexts("hip_header_magic", {"hip/hip_runtime.h", "hip/hip_runtime_api.h",
                                         "hipLaunchKernelGGL", "__global__", "__shared__"});
    return settings_;
  }

 private:
  void readMarker() {
    const auto found =
        std::ranges::find(module_.statements(), "HIPIFY_C_BREADCRUMB", &Statement::keyword);
    if (found == module_.statements().end() || found->tokens.size() < 3)
      module_.notUnderstood(1, "a module without HIPIFY_C_BREADCRUMB");
    settings_.set("marker",
                  std::string(trimmed(interpreter_.evaluate(found->tokens.subspan(2)).text())));
  }

  void readFileSelection() {
    const std::span signature = module_.function("hipify").tokens;
    const auto parameter = std::ranges::find(signature, "extensions", &Token::text);
    std::span<const Token> extensions(
        std::ranges::find(parameter, signature.end(), "=", &Token::text), signature.end());
    if (extensions.empty())
      module_.notUnderstood(signature[0].line, "a hipify() without default extensions");
    extensions = extensions.subspan(1);
    settings_.set(
        "extensions",
        interpreter_.evaluate(extensions.first(python::findOutsideBrackets(extensions, ",")))
            .toNode());
    settings_.set("out-of-place-files", conditionOfFunction(module_, "is_out_of_place"));

    const Statement& walk = module_.function("matched_files_iter");
    Node skipped = Node::list();
    Node revisited = Node::list();
    forEachStatement(walk.body, [&](const Statement& statement) {
      if (statement.keyword() != "dirs" || statement.tokens.size() != 6) return;
      const std::string folder = interpreter_.evaluate(statement.tokens.subspan(4, 1)).text();
      (statement.mentions("remove") ? skipped : revisited).add(folder + "/");
    });
    settings_.set("walked-files",
                  Node::list({Node::map({{"starts-with", revisited}}),
                              Node::map({{"not", Node::map({{"starts-with", skipped}})}})}));
    settings_.set("obeys-out-of-place-only", Node::ofFlag(walk.mentions("is_out_of_place")));
    settings_.set("gpu-files",
                  walk.mentions("is_pytorch_file")
                      ? Node::list({conditionOfFunction(module_, "is_pytorch_file"),
                                    conditionOfFunction(module_, "is_caffe2_gpu_file")})
                      : Node::ofFlag(true));
  }

  void readSteps() {
    const Statement& steps = module_.function("preprocessor");
    const auto filesOf = [&](std::string_view test, bool otherwise) {
      return steps.mentions(test) ? conditionOfFunction(module_, test) : Node::ofFlag(otherwise);
    };
    settings_.set("pytorch-files", filesOf("is_pytorch_file", true));
    settings_.set("special-files", filesOf(steps.mentions("is_cusparse_file") ? "is_cusparse_file"
                                                                              : "is_special_file",
                                           false));
    if (!steps.mentions("CAFFE2_PATH_MAPPINGS")) settings_.set("path-texts", Node::list());
    for (const char* name : {"math-files", "renamed-includes", "marked-files"})
      settings_.set(name, Node::ofFlag(false));
    forEachStatement(steps.body, [&](const Statement& statement) {
      if (statement.keyword() == "output_source") expectKnownStep(statement);
      if (statement.keyword() == "if" && !statement.body.empty()) readCondition(statement);
    });
  }

  void readCondition(const Statement& test) {
    const Statement& action = test.body[0];
    if (action.mentions("replace_math_functions")) {
      settings_.set("math-files", conditionOfTest(module_, test.tokens.subspan(1), "filepath"));
    } else if (action.keyword() == "return" && action.mentions("get_hip_file_path")) {
      settings_.set("renamed-includes", conditionOfTest(module_, test.tokens.subspan(1), "f"));
    } else if (action.keyword() == "output_source" && action.mentions("HIPIFY_C_BREADCRUMB")) {
      Node endings = Node::list();
      for (const Token& token : test.tokens) {
        if (token.kind == Token::Kind::String)
          endings.add(interpreter_.evaluate(std::span(&token, 1)).text());
      }
      settings_.set("marked-files", Node::map({{"ends-with", endings}}));
    }
  }

  void expectKnownStep(const Statement& statement) const {
    const std::string step = statement.spelling().substr(statement.keyword().size());
    if (!startsWithAny(
            step,
            {"=fin.read()", "=RE_PYTORCH_PREPROCESSOR.sub(pt_",
             "=RE_CAFFE2_PREPROCESSOR.sub(c2_repl,", "=re.sub(pattern,hip_path,",
             "=output_source.replace(cuda_path,hip_path)", "=RE_QUOTE_HEADER.sub(",
             "=RE_ANGLE_HEADER.sub(", "=RE_THC_GENERIC_FILE.sub(",
             R"(=output_source.replace("CUDA","HIP"))", R"(=output_source.replace("THC","THH"))",
             R"(=RE_CU_SUFFIX.sub(".hip",)", "=processKernelLaunches(", "=replace_math_functions(",
             "=hip_header_magic(", "=HIPIFY_C_BREADCRUMB+output_source"})) {
      module_.notUnderstood(statement.line(), "this step");
    }
  }

  /// The profile spells out what this function does, so any other text in it is a change.
  void expectOnlyTexts(std::string_view function,
                       std::initializer_list<std::string_view> known) const {
    forEachStatement(module_.function(function).body, [&](const Statement& statement) {
      if (statement.isDocstring() || statement.keyword() == "raise" ||
          statement.keyword() == "assert")
        return;
      for (const Token& token : statement.tokens) {
        if (token.kind != Token::Kind::String || contains(token.text, "#include ")) continue;
        if (std::ranges::find(known, token.text.substr(1, token.text.size() - 2)) == known.end()) {
          module_.notUnderstood(token.line, cat("the rule for ", token.text));
        }
      }
    });
  }

  const python::Module& module_;
  python::Interpreter interpreter_;
  Node settings_;
};

}  // namespace

Node readHipifyModule(const std::string& folder, const std::string& release) {
  const auto module = std::make_shared<const python::Module>(
      joinPath(folder, "hipify_python.py"), readDataFile(joinPath(folder, "hipify_python.py")));
  return ModuleReader(*module,
                      deferredTables(module, joinPath(folder, "cuda_to_hip_mappings.py"), release))
      .read();
}

}  // namespace hipify
