#include <map>
#include <optional>

#include <llvm/ADT/StringExtras.h>

#include "hipify/check.h"
#include "hipify/report.h"
#include "hipify/version.h"
#include "report/finding_range.h"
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

/// Nothing if a column cannot be counted in characters, as the run's `columnKind` has it.
std::optional<Object> regionOf(const Finding& finding, Position begin,
                               std::optional<Position> end) {
  const std::optional<Position> first = inCharacters(finding, begin);
  if (!first) return std::nullopt;
  Object region{{"startLine", first->line}, {"startColumn", first->column}};
  if (!end) return region;
  const std::optional<Position> last = inCharacters(finding, *end);
  if (!last) return std::nullopt;
  region["endLine"] = last->line;
  region["endColumn"] = last->column;
  return region;
}

Object artifactOf(const Finding& finding) { return Object{{"uri", uriOf(finding.path)}}; }

Object locationOf(const Finding& finding) {
  Object place{{"artifactLocation", artifactOf(finding)}};
  if (finding.line == 0) return place;
  const Position begin{finding.line, finding.column};
  std::optional<Object> region = regionOf(finding, begin, endOf(finding));
  if (!region) region = regionOf(finding, begin, std::nullopt);
  place["region"] = region.value_or(Object{{"startLine", finding.line}});
  // A context must hold the whole region.
  if (finding.endLine <= finding.line) {
    place["contextRegion"] = Object{{"startLine", finding.line},
                                    {"snippet", Object{{"text", jsonText(finding.sourceLine)}}}};
  }
  return place;
}

/// All of its edits, or nothing.
std::optional<Object> fixOf(const Finding& finding) {
  const Fix* fix = fixForJson(finding);
  if (fix == nullptr) return std::nullopt;
  Array replacements;
  for (const TextEdit& edit : fix->edits) {
    std::optional<Object> deleted =
        regionOf(finding, {edit.line, edit.column}, Position{edit.endLine, edit.endColumn});
    if (!deleted) return std::nullopt;
    replacements.push_back(Object{{"deletedRegion", std::move(*deleted)},
                                  {"insertedContent", Object{{"text", edit.text}}}});
  }
  Object change{{"artifactLocation", artifactOf(finding)},
                {"replacements", std::move(replacements)}};
  return Object{{"description", Object{{"text", jsonText(fix->description)}}},
                {"artifactChanges", Array{std::move(change)}}};
}

Object resultOf(const CheckFinding& finding, size_t occurrence) {
  Object result{
      {"ruleId", finding.check},
      {"level", std::string(nameOf(finding.level))},
      {"message", Object{{"text", jsonText(finding.message)}}},
      {"locations", Array{Object{{"physicalLocation", locationOf(finding)}}}},
      {"partialFingerprints", Object{{"hipifyLine/v1", cat(finding.fingerprint, ':', occurrence)}}},
      {"properties", Object{{"handled", finding.handled}, {"targets", Array(finding.targets)}}}};
  if (std::optional<Object> fix = fixOf(finding)) result["fixes"] = Array{std::move(*fix)};
  return result;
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
