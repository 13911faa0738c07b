#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/JSON.h>

#include "hipify/verify.h"

namespace hipify {
namespace {

namespace json = llvm::json;

// Paths and compilers' messages need not be UTF-8.
json::Value textOf(const std::string& bytes) {
  return json::isUTF8(bytes) ? bytes : json::fixUTF8(bytes);
}

template <typename Items, typename Convert>
json::Array arrayOf(const Items& items, Convert convert) {
  json::Array array;
  for (const auto& item : items) array.push_back(convert(item));
  return array;
}

json::Value errorOf(const Finding& error) {
  return json::Object{{"path", textOf(error.path)},
                      {"line", error.line},
                      {"column", error.column},
                      {"message", textOf(error.message)}};
}

json::Value fileOf(const Compilation& file) {
  return json::Object{{"source", textOf(file.source)},
                      {"passed", file.passed},
                      {"command", arrayOf(file.command, textOf)},
                      {"errors", arrayOf(file.errors, errorOf)}};
}

}  // namespace

std::string toJson(const VerifyResult& result) {
  const json::Value document =
      json::Object{{"version", 1},
                   {"compiler", textOf(result.compiler)},
                   {"architectures", arrayOf(result.architectures, textOf)},
                   {"succeeded", result.succeeded()},
                   {"files", arrayOf(result.compilations, fileOf)}};
  return llvm::formatv("{0:2}\n", document);
}

}  // namespace hipify
