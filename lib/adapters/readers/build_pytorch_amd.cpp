// The rules of a PyTorch checkout of 2018: build_pytorch_amd.py, pyHIPIFY's table, and
// disabled_features.yaml. mappings/projects/pytorch-classic.rocm.yaml holds the steps.

#include <algorithm>

#include "adapters/path_conditions.h"
#include "adapters/python/interpreter.h"
#include "adapters/pytorch/mappings_module.h"
#include "adapters/reader.h"
#include "support/data/yaml.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

using python::Module;
using python::Statement;
using python::Value;

constexpr std::string_view kTools = "tools/amd_build";
constexpr const char* kFeatures = "disabled_features.yaml";

// A list of texts that the script assigns at its top level.
Node listIn(const Module& script, std::string_view name, bool required) {
  const std::span<const python::Token> value = script.valueAssignedTo(name);
  if (value.empty()) {
    if (required) script.failUnsupported(1, cat("a script that does not set '", name, "'"));
    return Node::list();
  }
  python::Interpreter interpreter(script);
  return interpreter.reportingAt(value[0].line,
                                 [&] { return Node(interpreter.evaluate(value).texts()); });
}

// Each `contents = contents.replace(FROM, TO)`, as a rule of the text pass.
Node replacementsIn(const Module& script) {
  python::Interpreter interpreter(script);
  Node rules = Node::list();
  python::forEachStatement(script.statements(), [&](const Statement& statement) {
    constexpr size_t kOpeningTokens = 5;
    if (!statement.spelling().starts_with("contents=contents.replace(")) return;
    const std::vector<std::string> pair = interpreter.reportingAt(statement.line(), [&] {
      return interpreter.evaluate(statement.tokens.subspan(kOpeningTokens)).texts();
    });
    if (pair.size() != 2) script.failUnsupported(statement.line(), "this replacement");
    rules.add(Node::map({{"find", pair[0]}, {"replace", pair[1]}}));
  });
  return rules;
}

void readScript(const Module& script, Node& settings) {
  settings.set("script-includes", listIn(script, "includes", /*required=*/true));
  settings.set("script-ignores", listIn(script, "ignores", /*required=*/false));
  settings.set("exempt-files", listIn(script, "ignore_files", /*required=*/false));
  settings.set("torch-texts", replacementsIn(script));
}

// The script applies its rows one after another, so of two rows for a name the first decides.
void readTable(const Module& mappings, Node& settings) {
  const Value variables = readPyTorchTables(mappings, "");
  python::Interpreter(mappings).reportingAt(1, [&] {
    const Value names = Value::dict();
    for (const Value& table : variables.find("CUDA_TO_HIP_MAPPINGS")->items()) {
      for (const std::string_view name : table.keys()) {
        const std::vector<Value>& row = table.find(name)->items();
        const bool caffe2 = std::ranges::any_of(
            row, [](const Value& part) { return part.name().ends_with("API_CAFFE2"); });
        // The script puts `\b` before each name, so one such as `#include <x>` never applies.
        const bool applies = !caffe2 && !name.empty() && isWordByte(name.front());
        if (applies && !row.empty() && names.find(name) == nullptr) names.set(name, row.front());
      }
    }
    settings.set("names", names.toNode());
    Node math = Node::list();
    if (const Value* calls = variables.find("MATH_TRANSPILATIONS")) {
      for (const std::string_view name : calls->keys()) {
        math.add(
            Node::map({{"find", cat(name, '(')}, {"replace", calls->find(name)->text() + '('}}));
      }
    }
    settings.set("math-texts", math);
  });
}

// Turns disabled_features.yaml into one `disable` pass for each of its entries.
class Features {
 public:
  explicit Features(const ReaderInput& input) : input_(input) {}

  void read(const Node& document) {
    document.allowKeys({"disabled_functions", "disabled_modules", "disable_unsupported_hip_calls"});
    const std::string notHip = input_.settings["not-hip"].text();
    for (const Node& entry : document["disabled_functions"].items()) {
      entry.allowKeys({"path", "functions", "non_hip_functions", "non_device_functions"});
      add(entry.required("path"),
          Node::map({{"stub", functionsIn(entry["functions"])},
                     {"stub-body", input_.settings["stub-body"]},
                     {"guard", Node::map({{notHip, functionsIn(entry["non_hip_functions"])},
                                          {input_.settings["not-device"].text(),
                                           functionsIn(entry["non_device_functions"])}})}}));
    }
    for (const Node& path : document["disabled_modules"].items())
      add(path, Node::map({{"guard-file", notHip}}));
    for (const Node& entry : document["disable_unsupported_hip_calls"].items()) {
      entry.allowKeys({"path", "functions", "constants", "s_constants"});
      add(entry.required("path"), Node::map({{"calls", entry["functions"]},
                                             {"words", entry["constants"]},
                                             {"texts", entry["s_constants"]}}));
    }
  }

  void store(Node& settings) const {
    settings.set("disabled-files", files_);
    settings.set("disabling-passes", passes_);
    settings.set("notes", notes_);
  }

 private:
  // A function is a name, or a list of its return type, name and parameters.
  static Node functionsIn(const Node& list) {
    Node names = Node::list();
    for (const Node& function : list.items()) names.add(join(function.texts(), " "));
    return names;
  }

  void add(const Node& path, Node pass) {
    const std::string file = normalPath(path.text());
    if (!staysInside(file)) path.fail(cat("'", file, "' is outside the tree"));
    if (!isFile(joinPath(input_.root, file))) {
      notes_.add(cat(kTools, '/', kFeatures, ':', path.origin().line, ": there is no file ", file));
      return;
    }
    pass.add("pass", "disable");
    pass.add("for", condition::is(file));
    pass.add("listed-in", kFeatures);
    passes_.add(std::move(pass));
    files_.add(file);
  }

  const ReaderInput& input_;
  Node files_ = Node::list();
  Node passes_ = Node::list();
  Node notes_ = Node::list();
};

}  // namespace

Node readBuildPytorchAmd(const ReaderInput& input) {
  const std::string tools = joinPath(input.checkout, kTools);
  Node settings = Node::map();
  readScript(Module::read(joinPath(tools, "build_pytorch_amd.py")), settings);
  readTable(Module::read(joinPath(tools, "pyHIPIFY/cuda_to_hip_mappings.py")), settings);

  Features features(input);
  if (const std::string path = joinPath(tools, kFeatures); isFile(path))
    features.read(readYaml(path));
  features.store(settings);
  if (const std::string folder = joinPath(tools, "patches");
      input.settings["patches"].isNull() && isFolder(folder)) {
    settings.set("patches", folder);
  }
  return settings;
}

}  // namespace hipify
