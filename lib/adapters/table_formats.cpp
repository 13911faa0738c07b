#include "adapters/table_formats.h"

#include <algorithm>

#include "adapters/adapters.h"
#include "adapters/python/interpreter.h"
#include "adapters/pytorch/mappings_module.h"
#include "support/data/json.h"
#include "support/data/yaml.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

/// One table of all that PyTorch's own files get. Caffe2's rows are fragments of names.
Node readPythonMap(const std::string& path) {
  using python::Value;
  const python::Module module = python::Module::read(path);
  const Value tables = *readPyTorchTables(module, "").find("CUDA_TO_HIP_MAPPINGS");
  return python::Interpreter(module).reportingAt(1, [&] {
    const Value merged = Value::dict();
    for (const Value& table : tables.items()) {
      for (const std::string_view from : table.keys()) {
        const Value& row = *table.find(from);
        const std::vector<Value> fields =
            row.is(Value::Kind::List) ? row.items() : std::vector{row};
        const auto isTagged = [&](std::string_view tag) {
          return std::ranges::any_of(
              fields, [&](const Value& field) { return field.name() == cat("constants.", tag); });
        };
        if (fields.empty() || isTagged("API_CAFFE2")) continue;
        merged.set(from, isTagged("HIP_UNSUPPORTED") ? Value() : fields[0]);
      }
    }
    return merged.toNode({std::make_shared<std::string>(path)});
  });
}

/// Other tools keep names and headers in one map.
Node documentOf(const Node& map) {
  Node names = Node::map();
  Node headers = Node::map();
  for (const auto& [from, to] : map.entries()) {
    const bool isHeader = from.find_first_of("./") != npos && from.find_first_of(" <\"(") == npos;
    (isHeader ? headers : names).add(from, to);
  }
  Node document = Node::map({{"version", "1"}});
  if (!names.entries().empty()) document.add("names", names);
  if (!headers.entries().empty()) document.add("headers", headers);
  return document;
}

}  // namespace

Node readJsonMap(const std::string& path) {
  const llvm::json::Value json = parseJson(readDataFile(path), path);
  const llvm::json::Object* object = json.getAsObject();
  if (object == nullptr) fail("expected a JSON object of names", path);
  if (const llvm::json::Object* inner = object->getObject("custom_map")) object = inner;

  std::vector<std::pair<std::string_view, std::string_view>> pairs;
  for (const auto& [from, to] : *object) {
    if (!to.getAsString()) fail(cat("the value of '", from.str(), "' is not a string"), path);
    pairs.emplace_back(llvm::StringRef(from), *to.getAsString());
  }
  std::ranges::sort(pairs);
  const Node::Origin origin{std::make_shared<std::string>(path)};
  Node map(Node::Kind::Map, origin);
  for (const auto& [from, to] : pairs)
    map.add(std::string(from), {Node::Kind::Text, origin, std::string(to)});
  return map;
}

Node readTableDocument(const std::string& path) {
  const std::string extension = lowerCase(extensionOf(path));
  if (extension == ".py") return documentOf(readPythonMap(path));
  if (extension == ".json") return documentOf(readJsonMap(path));
  return readYaml(path);
}

}  // namespace hipify
