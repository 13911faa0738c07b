#include "adapters/pytorch/mappings_module.h"

#include <algorithm>

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/VersionTuple.h>

#include "adapters/python/interpreter.h"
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
  bool touchesTable = false;
  const auto visit = [&](const Statement& inner) {
    assigns |= (inner.keyword() == "rocm_path" || inner.keyword() == "rocm_version") &&
               !inner.assignedValue().empty();
  };
  const auto findTable = [&](const Statement& inner) {
    touchesTable |= std::ranges::any_of(inner.tokens, [&](const python::Token& token) {
      const Value* variable = variables.find(token.text);
      return variable != nullptr && variable->is(Value::Kind::Dict);
    });
  };
  visit(statement);
  forEachStatement(statement.body, visit);
  if (!assigns) return false;
  findTable(statement);
  forEachStatement(statement.body, findTable);
  return !touchesTable;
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
  const Value* tables = interpreter.globals().find("CUDA_TO_HIP_MAPPINGS");
  if (tables == nullptr) mappings.failUnsupported(1, "a table without CUDA_TO_HIP_MAPPINGS");
  interpreter.reportingAt(0, [&] { tables->expectWithinLimits(); });
  return interpreter.globals();
}

}  // namespace hipify
