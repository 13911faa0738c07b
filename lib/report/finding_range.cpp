#include "report/finding_range.h"

#include <algorithm>

#include "support/data/json.h"

namespace hipify {

std::optional<Position> endOf(const Finding& finding) {
  if (finding.line == 0 || finding.column == 0) return std::nullopt;
  if (finding.endLine != 0) return Position{finding.endLine, finding.endColumn};
  const std::string_view rest = llvm::StringRef(finding.sourceLine).substr(finding.column - 1);
  if (finding.subject.empty() || !rest.starts_with(finding.subject)) return std::nullopt;
  return Position{finding.line, finding.column + unsigned(finding.subject.size())};
}

std::optional<Position> inCharacters(const Finding& finding, Position position) {
  std::string_view line;
  if (position.line == finding.line) line = finding.sourceLine;
  if (const auto other = finding.otherLines.find(position.line); other != finding.otherLines.end())
    line = other->second;
  if (position.column == 0 || position.column > line.size() + 1) return std::nullopt;
  const std::string_view before = line.substr(0, position.column - 1);
  // A line that is not UTF-8 is taken for Latin-1, where each byte is a character.
  if (!llvm::json::isUTF8(before)) return position;
  const auto startsCharacter = [](char byte) { return (uint8_t(byte) & 0xC0) != 0x80; };
  return Position{position.line, 1 + unsigned(std::ranges::count_if(before, startsCharacter))};
}

const Fix* fixForJson(const Finding& finding) {
  const auto isUnicode = [](const TextEdit& edit) { return llvm::json::isUTF8(edit.text); };
  if (!finding.fix || finding.fix->edits.empty()) return nullptr;
  return std::ranges::all_of(finding.fix->edits, isUnicode) ? &*finding.fix : nullptr;
}

}  // namespace hipify
