// A finding's range and fix in each report.

#include <gmock/gmock.h>

#include "hipify/check.h"
#include "support/data/json.h"
#include "tree/checking/other_lines.h"

namespace hipify::test {
namespace {

using llvm::json::Value;
using testing::HasSubstr;

/// About `mask` in `/*é*/ int mask = f(`, which is 12 bytes but 11 characters into its line.
CheckFinding narrowMask() {
  return {{.path = "a.cu",
           .line = 3,
           .column = 12,
           .check = "narrow-ballot",
           .message = "too narrow",
           .sourceLine = "/*é*/ int mask = f(",
           .subject = "mask"},
          {"rocm"},
          "a.cu"};
}

CheckResult resultOf(CheckFinding finding) {
  return {.targets = {"rocm"}, .findings = {std::move(finding)}};
}

/// The part of a document that the keys lead to, taking the first of each array. Null if none.
Value partOf(const std::string& document, const std::vector<const char*>& keys) {
  const Value whole = parseJson(document, "report");
  const Value* value = &whole;
  for (const char* key : keys) {
    if (const llvm::json::Array* array = value->getAsArray()) value = &array->front();
    value = value->getAsObject()->get(key);
    if (value == nullptr) return nullptr;
  }
  return *value;
}

Value inJson(const CheckFinding& finding, const char* key) {
  return partOf(toJson(resultOf(finding)), {"findings", key});
}

Value sarifPlace(const CheckFinding& finding, const char* key) {
  return partOf(toSarif(resultOf(finding)),
                {"runs", "results", "locations", "physicalLocation", key});
}

Value sarifFixes(const CheckFinding& finding) {
  return partOf(toSarif(resultOf(finding)), {"runs", "results", "fixes"});
}

Value json(std::string_view text) { return parseJson(text, "expected"); }

TEST(Ranges, TheSubjectIsTheRangeOfAFindingThatHasNone) {
  EXPECT_TRUE(inJson(narrowMask(), "endColumn") == 16);
  EXPECT_TRUE(sarifPlace(narrowMask(), "region") ==
              json(R"({"startLine": 3, "startColumn": 11, "endLine": 3, "endColumn": 15})"));
  EXPECT_THAT(toText(resultOf(narrowMask()), false), HasSubstr("|           ^~~~\n"));
}

TEST(Ranges, APointHasNoEnd) {
  CheckFinding finding = narrowMask();
  finding.subject = "elsewhere";
  EXPECT_TRUE(inJson(finding, "endLine") == nullptr);
  EXPECT_TRUE(sarifPlace(finding, "region") == json(R"({"startLine": 3, "startColumn": 11})"));
  EXPECT_THAT(toText(resultOf(finding), false), HasSubstr(" ^\n"));
}

TEST(Ranges, ARangeMayEndOnAnotherLine) {
  CheckFinding finding = narrowMask();
  finding.endLine = 4;
  finding.endColumn = 6;
  std::vector<Finding> inFile = {finding};
  addOtherLines(inFile, "\xEF\xBB\xBF\r\n\r\n" + finding.sourceLine + "\r\n'é');\r\n");
  finding.otherLines = inFile[0].otherLines;
  EXPECT_EQ(finding.otherLines, (std::map<unsigned, std::string>{{4, "'é');"}}));
  EXPECT_TRUE(inJson(finding, "endLine") == 4);
  EXPECT_TRUE(sarifPlace(finding, "region") ==
              json(R"({"startLine": 3, "startColumn": 11, "endLine": 4, "endColumn": 5})"));
  EXPECT_TRUE(sarifPlace(finding, "contextRegion") == nullptr);
  EXPECT_THAT(toText(resultOf(finding), false), HasSubstr(" ^~~~~~~~~\n"));
}

TEST(Ranges, InLatin1EachByteIsACharacter) {
  CheckFinding finding = narrowMask();
  finding.sourceLine = "/*\xE9\xA9*/ int mask";
  EXPECT_TRUE(sarifPlace(finding, "region") ==
              json(R"({"startLine": 3, "startColumn": 12, "endLine": 3, "endColumn": 16})"));
}

TEST(Fixes, JsonCountsBytesAndSarifCharacters) {
  CheckFinding finding = narrowMask();
  finding.fix = Fix{"widen it", {{1, 1, 1, 1, "#include <cstdint>\n"}, {3, 8, 3, 11, "uint64_t"}}};
  EXPECT_TRUE(inJson(finding, "fix") == json(R"({"description": "widen it", "edits": [
      {"line": 1, "column": 1, "endLine": 1, "endColumn": 1, "text": "#include <cstdint>\n"},
      {"line": 3, "column": 8, "endLine": 3, "endColumn": 11, "text": "uint64_t"}]})"));
  EXPECT_TRUE(sarifFixes(finding) == json(R"([{
      "description": {"text": "widen it"},
      "artifactChanges": [{"artifactLocation": {"uri": "a.cu"}, "replacements": [
        {"deletedRegion": {"startLine": 1, "startColumn": 1, "endLine": 1, "endColumn": 1},
         "insertedContent": {"text": "#include <cstdint>\n"}},
        {"deletedRegion": {"startLine": 3, "startColumn": 7, "endLine": 3, "endColumn": 10},
         "insertedContent": {"text": "uint64_t"}}]}]}])"));
}

TEST(Fixes, OneThatAReportWouldGarbleIsLeftOutWhole) {
  CheckFinding finding = narrowMask();
  finding.fix = Fix{"widen it", {{3, 8, 3, 11, "uint64_t"}, {9, 5, 9, 6, "on an unknown line"}}};
  EXPECT_TRUE(sarifFixes(finding) == nullptr);
  finding.fix = Fix{"widen it", {{3, 8, 3, 11, "/*\xE9*/"}}};
  EXPECT_TRUE(sarifFixes(finding) == nullptr);
  EXPECT_TRUE(inJson(finding, "fix") == nullptr);
}

}  // namespace
}  // namespace hipify::test
