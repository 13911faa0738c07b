#include <llvm/Support/FormatVariadic.h>

#include "hipify/verify.h"
#include "support/data/json.h"

namespace hipify {
namespace {

namespace json = llvm::json;

template <typename Items, typename Convert>
json::Array arrayOf(const Items& items, Convert convert) {
  json::Array array;
  for (const auto& item : items) array.push_back(convert(item));
  return array;
}

json::Value errorOf(const Finding& error) {
  return json::Object{{"path", jsonText(error.path)},
                      {"line", error.line},
                      {"column", error.column},
                      {"message", jsonText(error.message)}};
}

json::Value fileOf(const Compilation& file) {
  return json::Object{{"source", jsonText(file.source)},
                      {"passed", file.passed},
                      {"command", arrayOf(file.command, jsonText)},
                      {"errors", arrayOf(file.errors, errorOf)}};
}

}  // namespace

std::string toJson(const VerifyResult& result) {
  const json::Value document =
      json::Object{{"version", 1},
                   {"compiler", jsonText(result.compiler)},
                   {"architectures", arrayOf(result.architectures, jsonText)},
                   {"succeeded", result.succeeded()},
                   {"files", arrayOf(result.compilations, fileOf)}};
  return llvm::formatv("{0:2}\n", document);
}

}  // namespace hipify
