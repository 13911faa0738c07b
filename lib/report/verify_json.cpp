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

json::Value runOf(const EmulatedRun& run) {
  return json::Object{{"architecture", jsonText(run.architecture)},
                      {"lanes", run.lanes},
                      {"problem", jsonText(run.problem)},
                      {"output", jsonText(run.output)},
                      {"errors", jsonText(run.errors)}};
}

json::Value differenceOf(const OutputDifference& difference) {
  json::Object texts;
  for (const auto& [origin, text] : difference.versions) {
    texts[origin] = text ? jsonText(*text) : json::Value(nullptr);
  }
  return json::Object{{"line", difference.line}, {"texts", std::move(texts)}};
}

}  // namespace

std::string toJson(const VerifyResult& result) {
  json::Object document{{"version", 1},
                        {"compiler", jsonText(result.compiler)},
                        {"architectures", arrayOf(result.architectures, jsonText)},
                        {"succeeded", result.succeeded()},
                        {"files", arrayOf(result.compilations, fileOf)}};
  if (!result.runs.empty()) {
    document["runs"] = arrayOf(result.runs, runOf);
    document["differences"] = arrayOf(result.differences, differenceOf);
  }
  return llvm::formatv("{0:2}\n", json::Value(std::move(document)));
}

}  // namespace hipify
