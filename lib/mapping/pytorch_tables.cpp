#include "mapping/pytorch_tables.h"

#include <algorithm>

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/VersionTuple.h>

#include "python/interpreter.h"
#include "support/text.h"

namespace hipify {
namespace {

using python::Statement;
using python::Value;

Value releaseTuple(const std::string& release) {
  llvm::VersionTuple version;
  if (version.tryParse(release)) version = {};
  return Value::list({Value::ofNumber(version.getMajor()),
                      Value::ofNumber(version.getMinor().value_or(0)),
                      Value::ofNumber(version.getSubminor().value_or(0))});
}

/// Whether the statement assigns `rocm_path` or `rocm_version`, and touches no table.
bool looksForRocm(const Statement& statement, const Value& variables) {
  bool assigns = false;
  const auto visit = [&](const Statement& inner) {
    assigns |= (inner.keyword() == "rocm_path" || inner.keyword() == "rocm_version") &&
               inner.tokens.size() > 1 && inner.tokens[1].text == "=";
  };
  visit(statement);
  forEachStatement(statement.body, visit);
  return assigns && std::ranges::none_of(variables.keys(), [&](std::string_view name) {
           return variables.find(name)->is(Value::Kind::Dict) && statement.mentions(name);
         });
}

}  // namespace

Value readPyTorchTables(const python::Module& mappings, const std::string& release) {
  python::Interpreter interpreter(mappings);
  interpreter.globals().set("rocm_path", std::string());
  interpreter.globals().set("rocm_version", releaseTuple(release));
  for (std::span rest(mappings.statements()); !rest.empty();) {
    const size_t length = python::chainLength(rest);
    if (!looksForRocm(rest[0], interpreter.globals())) interpreter.run(rest.first(length));
    rest = rest.subspan(length);
  }
  if (interpreter.globals().find("CUDA_TO_HIP_MAPPINGS") == nullptr) {
    mappings.notUnderstood(1, "a table without CUDA_TO_HIP_MAPPINGS");
  }
  return interpreter.globals();
}

}  // namespace hipify
