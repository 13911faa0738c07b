#include "driver/line_marks.h"

#include <llvm/ADT/StringRef.h>

#include "source/tokens.h"
#include "support/search/regex.h"
#include "support/text.h"

namespace hipify::driver {
namespace {

/// For each line, from 1, whether a directive may stand before it: it begins with a token, and so
/// not inside a comment or a raw string, and it does not continue the line before.
std::vector<bool> placesForDirectives(const std::string& text, const LineIndex& lines) {
  std::vector<bool> places(lines.count() + 1);
  const Tokens tokens(text);
  for (size_t index = 0; index < tokens.size(); ++index) {
    const unsigned line = lines.lineOf(tokens[index].begin);
    const bool continues = line > 1 && trimmed(lines.line(line - 1)).ends_with('\\');
    if (!continues && text.find_first_not_of(" \t", lines.startOf(line)) == tokens[index].begin)
      places[line] = true;
  }
  return places;
}

}  // namespace

std::string withLineMarks(const Translation& translation) {
  static const RE2 kOwnMark(R"((?m)^[ \t]*#[ \t]*(line\b|\d))", RE2::Latin1);
  static const RE2 kBranchEnd(R"(^\s*#\s*(el|endif))", RE2::Latin1);
  const std::string& text = translation.text;
  const std::vector<unsigned>& originals = translation.originalLines;
  const LineIndex lines(text);
  // Generated code says itself where its lines come from.
  if (originals.size() != lines.count() || partialMatch(text, kOwnMark)) return text;

  const std::vector<bool> places = placesForDirectives(text, lines);
  std::string marked;
  unsigned counted = 1;  // The number that the compiler gives the next line.
  bool hasMarks = false;
  bool mayHaveSkippedMark = false;
  for (unsigned line = 1; line <= lines.count(); ++line, ++counted) {
    if (places[line] && (counted != originals[line - 1] || mayHaveSkippedMark)) {
      counted = originals[line - 1];
      marked += cat("#line ", counted, '\n');
      hasMarks = true;
    }
    if (places[line]) mayHaveSkippedMark = hasMarks && partialMatch(lines.line(line), kBranchEnd);
    marked += lines.line(line);
  }
  return marked;
}

}  // namespace hipify::driver
