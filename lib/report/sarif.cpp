#include <algorithm>
#include <map>

#include <llvm/ADT/StringExtras.h>

#include "hipify/check.h"
#include "hipify/report.h"
#include "hipify/version.h"
#include "support/data/json.h"
#include "support/text.h"

namespace hipify {
namespace {

using llvm::json::Array;
using llvm::json::Object;

std::string uriOf(std::string_view path) {
  std::string uri = path.starts_with('/') ? "file://" : "";
  for (const char byte : path) {
    const bool isPlain = isWordByte(byte) || contains("/.-~", {&byte, 1});
    uri += isPlain ? std::string(1, byte) : '%' + llvm::toHex(llvm::StringRef(&byte, 1));
  }
  return uri;
}

Object regionOf(const Finding& finding) {
  Object region{{"startLine", finding.line}};
  if (finding.column == 0 || finding.column > finding.sourceLine.size() + 1) return region;
  const std::string before = jsonText(finding.sourceLine.substr(0, finding.column - 1));
  const auto startsCharacter = [](char byte) { return (uint8_t(byte) & 0xC0) != 0x80; };
  region["startColumn"] = 1 + std::ranges::count_if(before, startsCharacter);
  return region;
}

Object resultOf(const CheckFinding& finding, size_t occurrence) {
  Object place{{"artifactLocation", Object{{"uri", uriOf(finding.path)}}}};
  if (finding.line != 0) {
    place["region"] = regionOf(finding);
    place["contextRegion"] = Object{{"startLine", finding.line},
                                    {"snippet", Object{{"text", jsonText(finding.sourceLine)}}}};
  }
  return Object{
      {"ruleId", finding.check},
      {"level", std::string(nameOf(finding.level))},
      {"message", Object{{"text", jsonText(finding.message)}}},
      {"locations", Array{Object{{"physicalLocation", std::move(place)}}}},
      {"partialFingerprints", Object{{"hipifyLine/v1", cat(finding.fingerprint, ':', occurrence)}}},
      {"properties", Object{{"handled", finding.handled}, {"targets", Array(finding.targets)}}}};
}

Object driver() {
  Array rules;
  for (const CheckInfo& check : knownChecks()) {
    rules.push_back(
        Object{{"id", std::string(check.name)},
               {"shortDescription", Object{{"text", std::string(check.summary)}}},
               {"defaultConfiguration", Object{{"level", std::string(nameOf(check.level))}}}});
  }
  return Object{
      {"name", "hipify-cpp"}, {"version", std::string(version())}, {"rules", std::move(rules)}};
}

}  // namespace

std::string toSarif(const CheckResult& result) {
  Array results;
  std::map<std::string, size_t> occurrences;
  for (const CheckFinding& finding : result.findings)
    results.push_back(resultOf(finding, ++occurrences[finding.file + finding.fingerprint]));
  return jsonDocument([&](llvm::json::OStream& json) {
    json.attribute("$schema", "https://json.schemastore.org/sarif-2.1.0.json");
    json.attribute("version", "2.1.0");
    json.attribute("runs", Array{Object{{"tool", Object{{"driver", driver()}}},
                                        {"columnKind", "unicodeCodePoints"},
                                        {"results", std::move(results)}}});
  });
}

}  // namespace hipify
