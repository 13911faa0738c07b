#include "tree/checking/other_lines.h"

#include <algorithm>

#include "support/text.h"

namespace hipify {
namespace {

/// Bounds the memory that many findings on one enormous line can take.
constexpr size_t kLongestLine = 10'000;

void addLine(Finding& finding, const LineIndex& lines, unsigned line, unsigned column) {
  const size_t known = line == finding.line ? finding.sourceLine.size() : 0;
  if (line == 0 || line > lines.count() || column <= known + 1 || column > kLongestLine) return;
  const std::string_view start = lines.line(line).substr(0, kLongestLine);
  finding.otherLines[line] = start.substr(0, start.find_first_of("\r\n"));
}

}  // namespace

void addOtherLines(std::vector<Finding>& findings, std::string_view bytes) {
  const auto hasRange = [](const Finding& finding) { return finding.endLine != 0 || finding.fix; };
  if (std::ranges::none_of(findings, hasRange)) return;
  const LineIndex lines(withoutByteOrderMark(bytes));
  for (Finding& finding : findings) {
    addLine(finding, lines, finding.endLine, finding.endColumn);
    if (!finding.fix) continue;
    for (const TextEdit& edit : finding.fix->edits) {
      addLine(finding, lines, edit.line, edit.column);
      addLine(finding, lines, edit.endLine, edit.endColumn);
    }
  }
}

}  // namespace hipify
