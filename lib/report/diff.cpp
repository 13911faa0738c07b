// The translation knows where each line came from, so no search for common lines is needed.

#include <algorithm>

#include <llvm/Support/raw_ostream.h>

#include "hipify/report.h"
#include "support/text.h"

namespace hipify {
namespace {

constexpr size_t kContextLines = 3;

struct DiffLine {
  char mark;
  std::string_view text;
};

std::vector<DiffLine> align(std::string_view original, const Translation& translation) {
  const LineIndex before(original);
  const LineIndex after(translation.text);
  std::vector<DiffLine> lines;
  unsigned nextBefore = 1;
  unsigned nextAfter = 1;
  const auto changedUpTo = [&](unsigned endBefore, unsigned endAfter) {
    for (; nextBefore < endBefore && !original.empty(); ++nextBefore)
      lines.push_back({'-', before.line(nextBefore)});
    for (; nextAfter < endAfter && !translation.text.empty(); ++nextAfter)
      lines.push_back({'+', after.line(nextAfter)});
  };
  for (unsigned line = 1; line <= std::min<size_t>(after.count(), translation.originalLines.size());
       ++line) {
    const unsigned source = translation.originalLines[line - 1];
    if (source < nextBefore || source > before.count() || before.line(source) != after.line(line))
      continue;
    changedUpTo(source, line);
    lines.push_back({' ', after.line(line)});
    ++nextBefore;
    ++nextAfter;
  }
  changedUpTo(before.count() + 1, after.count() + 1);
  return lines;
}

/// One past the last line of the hunk whose first change is at `change`.
size_t endOfHunk(const std::vector<DiffLine>& lines, size_t change) {
  for (size_t index = change; index < lines.size() && index <= change + 2 * kContextLines + 1;
       ++index) {
    if (lines[index].mark != ' ') change = index;
  }
  return std::min(lines.size(), change + kContextLines + 1);
}

/// As git writes names: a tab ends one that holds spaces, and odder ones are C strings.
std::string label(std::string_view side, const std::string& path) {
  if (path.find_first_of("\"\\\t\r\n") == npos && !path.ends_with(' '))
    return cat(side, path, contains(path, " ") ? "\t\n" : "\n");
  std::string quoted;
  llvm::raw_string_ostream(quoted).write_escaped(cat(side, path));
  return cat('"', quoted, "\"\n");
}

}  // namespace

std::string unifiedDiff(const FileResult& file, std::string_view original,
                        const Translation& translation) {
  if (original == translation.text) return {};
  const std::vector<DiffLine> lines = align(original, translation);
  std::string diff = cat("--- ", label("a/", file.source), "+++ ", label("b/", file.output));
  size_t removed = 0;
  size_t added = 0;
  for (size_t index = 0; index < lines.size(); ++index) {
    if (lines[index].mark == ' ') continue;
    const size_t begin = index - std::min(index, kContextLines);
    const size_t end = endOfHunk(lines, index);
    const size_t linesBefore = begin - added;
    const size_t linesAfter = begin - removed;
    std::string body;
    for (index = begin; index < end; ++index) {
      removed += size_t(lines[index].mark == '-');
      added += size_t(lines[index].mark == '+');
      body += cat(lines[index].mark, lines[index].text);
      if (!lines[index].text.ends_with('\n')) body += "\n\\ No newline at end of file\n";
    }
    const auto range = [](size_t earlier, size_t count) {
      return cat(earlier + (count > 0 ? 1 : 0), ',', count);
    };
    diff += cat("@@ -", range(linesBefore, end - added - linesBefore), " +",
                range(linesAfter, end - removed - linesAfter), " @@\n", body);
    --index;
  }
  return diff;
}

}  // namespace hipify
