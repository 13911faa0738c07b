#include "profile/pytorch/hipify_module.h"

#include <algorithm>

#include "mapping/pytorch_tables.h"
#include "profile/pytorch/path_predicates.h"
#include "python/interpreter.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

using python::Statement;
using python::Token;
using python::Value;

bool startsWithAny(std::string_view text, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts,
                             [&](std::string_view start) { return text.starts_with(start); });
}

class ModuleReader {
 public:
  explicit ModuleReader(const std::string& folder)
      : module_(python::Module::read(joinPath(folder, "hipify_python.py"))),
        interpreter_(module_, [](std::string_view name, const Value&, const python::Arguments&) {
          return name == "Trie.add" ? std::optional(Value()) : std::nullopt;
        }) {}

  Node read(const Value& tables) {
    interpreter_.at(0, [&] {
      splitTables(tables);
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
  /// Runs the module's own loop, which sorts the rows into a table for each kind of file.
  void splitTables(const Value& tables) {
    const Value& variables = interpreter_.globals();
    for (const std::string_view name : tables.keys()) variables.set(name, *tables.find(name));
    variables.set("constants", {Value::Kind::Symbol, "constants"});
    variables.set("Mapping", {Value::Kind::Symbol, "Mapping"});
    for (std::span rest(module_.statements()); !rest.empty();
         rest = rest.subspan(python::chainLength(rest))) {
      const Statement& statement = rest[0];
      if (statement.keyword().ends_with("_TRIE") && statement.mentions("Trie")) {
        variables.set(statement.keyword(), {Value::Kind::Object, "Trie"});
      } else if (touchesTables(statement)) {
        interpreter_.run(rest.first(python::chainLength(rest)));
      }
    }
    settings_.set("marker", std::string(trimmed(variable("HIPIFY_C_BREADCRUMB").text())));
    settings_.set("pytorch-names", table("PYTORCH_MAP"));
    settings_.set("caffe2-names", table("CAFFE2_MAP"));
    settings_.set("special-names",
                  table(variables.find("PYTORCH_SPARSE_MAP") != nullptr ? "PYTORCH_SPARSE_MAP"
                                                                        : "PYTORCH_SPECIAL_MAP"));
  }

  static bool touchesTables(const Statement& statement) {
    const std::string_view word = statement.keyword();
    if (word == "def" || word == "class" || word == "from" || word == "__all__") return false;
    return word.ends_with("_MAP") || word == "HIPIFY_C_BREADCRUMB" ||
           statement.mentions("CUDA_TO_HIP_MAPPINGS") || statement.mentions("PYTORCH_MAP") ||
           statement.mentions("CAFFE2_MAP");
  }

  const Value& variable(std::string_view name) const {
    const Value* found = interpreter_.globals().find(name);
    if (found == nullptr) module_.notUnderstood(1, cat("a module without ", name));
    return *found;
  }

  Node table(std::string_view name) const {
    const Value* found = interpreter_.globals().find(name);
    if (found == nullptr) return Node::map();
    for (const Value& replacement : found->items()) replacement.text();
    return found->toNode();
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
    settings_.set("path-texts",
                  steps.mentions("CAFFE2_PATH_MAPPINGS") ? pathRules() : Node::list());
    settings_.set("math-texts", mathRules());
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

  Node mathRules() const {
    Node rules = Node::list();
    const Node functions = table("MATH_TRANSPILATIONS");
    for (const auto& [from, to] : functions.entries()) {
      rules.add(Node::map({{"find", from + "("}, {"replace", to.text() + "("}}));
    }
    return rules;
  }

  Node pathRules() const {
    Node rules = Node::list();
    const Node paths = table("CAFFE2_PATH_MAPPINGS");
    for (const auto& [from, to] : paths.entries()) {
      Node rule = Node::map({{"find", from}, {"replace", to}});
      if (contains(to.text(), "/hip/") && !contains(from, "/hip/")) rule.add("not-after", "/hip/");
      rules.add(rule);
    }
    return rules;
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

  python::Module module_;
  python::Interpreter interpreter_;
  Node settings_ = Node::map();
};

}  // namespace

Node readHipifyModule(const std::string& folder, const std::string& release) {
  const python::Module tables = python::Module::read(joinPath(folder, "cuda_to_hip_mappings.py"));
  return ModuleReader(folder).read(readPyTorchTables(tables, release));
}

}  // namespace hipify
