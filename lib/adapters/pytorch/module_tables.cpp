#include "adapters/pytorch/module_tables.h"

#include "adapters/python/interpreter.h"
#include "adapters/pytorch/mappings_module.h"
#include "support/build_id.h"
#include "support/data/packing.h"
#include "support/files.h"
#include "support/lazy.h"
#include "support/memo_file.h"
#include "support/text.h"

namespace hipify {
namespace {

using python::Statement;
using python::Value;

bool touchesTables(const Statement& statement) {
  const std::string_view word = statement.keyword();
  if (word == "def" || word == "class" || word == "from" || word == "__all__") return false;
  return word.ends_with("_MAP") || statement.hasToken("CUDA_TO_HIP_MAPPINGS") ||
         statement.hasToken("PYTORCH_MAP") || statement.hasToken("CAFFE2_MAP");
}

/// Runs the module's own loop, which sorts the rows into a table for each kind of file.
void sortRows(const python::Module& module, python::Interpreter& interpreter) {
  const Value& variables = interpreter.globals();
  variables.set("constants", {Value::Kind::Symbol, "constants"});
  variables.set("Mapping", {Value::Kind::Symbol, "Mapping"});
  for (std::span rest(module.statements()); !rest.empty();
       rest = rest.subspan(python::chainLength(rest))) {
    const Statement& statement = rest[0];
    if (statement.keyword().ends_with("_TRIE") && statement.hasToken("Trie")) {
      variables.set(statement.keyword(), {Value::Kind::Object, "Trie"});
    } else if (touchesTables(statement)) {
      interpreter.run(rest.first(python::chainLength(rest)));
    }
  }
}

Node tableOf(const Value& variables, std::string_view name) {
  const Value* found = variables.find(name);
  if (found == nullptr) return Node::map();
  for (const Value& replacement : found->items()) replacement.text();
  return found->toNode();
}

Node mathRules(const Node& functions) {
  Node rules = Node::list();
  for (const auto& [from, to] : functions.entries())
    rules.add(Node::map({{"find", from + "("}, {"replace", to.text() + "("}}));
  return rules;
}

Node pathRules(const Node& paths) {
  Node rules = Node::list();
  for (const auto& [from, to] : paths.entries()) {
    Node rule = Node::map({{"find", from}, {"replace", to}});
    if (contains(to.text(), "/hip/") && !contains(from, "/hip/")) rule.add("not-after", "/hip/");
    rules.add(rule);
  }
  return rules;
}

Node readTables(const python::Module& module, const python::Module& table,
                const std::string& release) {
  python::Interpreter interpreter(
      module, [](std::string_view name, const Value&, const python::Arguments&) {
        return name == "Trie.add" ? std::optional(Value()) : std::nullopt;
      });
  const Value& variables = interpreter.globals();
  const Value imported = readPyTorchTables(table, release);
  for (const std::string_view name : imported.keys()) variables.set(name, *imported.find(name));
  return interpreter.reportingAt(0, [&] {
    sortRows(module, interpreter);
    if (variables.find("PYTORCH_MAP") == nullptr)
      module.failUnsupported(1, "a module without PYTORCH_MAP");
    const bool isOlder = variables.find("PYTORCH_SPARSE_MAP") != nullptr;
    return Node::map({{"pytorch-names", tableOf(variables, "PYTORCH_MAP")},
                      {"caffe2-names", tableOf(variables, "CAFFE2_MAP")},
                      {"special-names",
                       tableOf(variables, isOlder ? "PYTORCH_SPARSE_MAP" : "PYTORCH_SPECIAL_MAP")},
                      {"math-texts", mathRules(tableOf(variables, "MATH_TRANSPILATIONS"))},
                      {"path-texts", pathRules(tableOf(variables, "CAFFE2_PATH_MAPPINGS"))}});
  });
}

/// Of the text, and of the environment variables that it reads.
uint64_t hashOfScript(std::string_view text) {
  uint64_t hash = hashOf(text);
  for (const std::string_view reader : {"environ", "getenv"}) {
    for (size_t at = 0; (at = findText(text, reader, at)) != npos &&
                        (at = text.find_first_of("'\"", at)) != npos;) {
      const size_t begin = ++at;
      while (at < text.size() && isWordByte(text[at])) ++at;
      hash =
          mixHash(hash, hashOf(environmentVariable(std::string(text.substr(begin, at - begin)))));
    }
  }
  return hash;
}

}  // namespace

Node deferredTables(const std::shared_ptr<const python::Module>& hipifyPython,
                    const std::string& tablePath, const ReaderInput& input) {
  std::string text = readDataFile(tablePath);
  const uint64_t hash = mixHash(mixHash(hashOfScript(text), hashOfScript(hipifyPython->text())),
                                hashOf(input.release));
  const uint64_t key = mixHash(mixHash(hash, hashOf(buildId())), inspect(tablePath).stamp);
  const auto tables = std::make_shared<Lazy<Node>>(
      [=, text = std::move(text), release = input.release, memo = input.packedTables] {
        if (const auto packed = memo->find(key)) return Unpacker(*packed).node(nullptr);
        Node read = readTables(*hipifyPython, python::Module(tablePath, text), release);
        memo->add(key, Packer().node(read).bytes());
        return read;
      });
  Node settings = Node::map();
  for (const std::string_view name :
       {"pytorch-names", "caffe2-names", "special-names", "math-texts", "path-texts"}) {
    const Node::Kind kind = name.ends_with("names") ? Node::Kind::Map : Node::Kind::List;
    settings.add(std::string(name), Node::deferred(kind, mixHash(hash, hashOf(name)),
                                                   [=] { return (**tables)[name]; }));
  }
  return settings;
}

}  // namespace hipify
