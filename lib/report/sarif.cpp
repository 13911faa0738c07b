#include <algorithm>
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

/// GitHub refuses an upload with more.
constexpr size_t kMostResults = 25'000;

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
  // GitHub shows no result without a line.
  if (finding.line == 0) {
    place["region"] = Object{{"startLine", 1}};
    return place;
  }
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
  const std::string lineHash = cat(finding.fingerprint, ':', occurrence);
  Object result{
      {"ruleId", finding.check},
      {"level", std::string(nameOf(finding.level))},
      {"message", Object{{"text", jsonText(finding.message)}}},
      {"locations", Array{Object{{"physicalLocation", locationOf(finding)}}}},
      {"partialFingerprints",
       Object{{"primaryLocationLineHash", lineHash}, {"hipifyLine/v1", lineHash}}},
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
               {"fullDescription", Object{{"text", cat(check.summary, '.')}}},
               {"help", Object{{"text", cat("See '", check.name, "' in docs/", check.page,
                                            ".md of hipify-cpp.")}}},
               {"defaultConfiguration", Object{{"level", std::string(nameOf(check.level))}}}});
  }
  return Object{
      {"name", "hipify-cpp"}, {"version", std::string(version())}, {"rules", std::move(rules)}};
}

}  // namespace

std::string toSarif(const CheckResult& result) {
  std::vector<std::pair<const CheckFinding*, size_t>> chosen;
  std::map<std::string, size_t> occurrences;
  for (const CheckFinding& finding : result.findings) {
    if (!finding.handled)
      chosen.emplace_back(&finding, ++occurrences[finding.file + finding.fingerprint]);
  }
  Array notifications;
  if (chosen.size() > kMostResults) {
    const std::string text =
        cat(chosen.size() - kMostResults, " findings of the lowest levels are left out");
    notifications.push_back(Object{{"level", "warning"}, {"message", Object{{"text", text}}}});
    std::ranges::stable_sort(chosen, std::greater(),
                             [](const auto& one) { return one.first->level; });
    chosen.resize(kMostResults);
  }
  Array results;
  for (const auto& [finding, occurrence] : chosen)
    results.push_back(resultOf(*finding, occurrence));
  Object invocation{{"executionSuccessful", !result.cancelled},
                    {"toolExecutionNotifications", std::move(notifications)}};
  return jsonDocument([&](llvm::json::OStream& json) {
    json.attribute("$schema", "https://json.schemastore.org/sarif-2.1.0.json");
    json.attribute("version", "2.1.0");
    json.attribute("runs", Array{Object{{"tool", Object{{"driver", driver()}}},
                                        {"invocations", Array{std::move(invocation)}},
                                        {"columnKind", "unicodeCodePoints"},
                                        {"results", std::move(results)}}});
  });
}

}  // namespace hipify
