#include "check/suppressions.h"

#include <algorithm>
#include <climits>

#include <llvm/ADT/StringExtras.h>

#include "findings/registry.h"
#include "support/search/regex.h"

namespace hipify {

struct Suppressions::Comment {
  ByteRange range;
  std::string form;   // `-begin` and the like, or nothing.
  std::string names;  // From the opening parenthesis.
};

Suppressions::Suppressions(const Draft& draft) {
  if (!contains(draft.original(), "hipify-ignore")) return;
  static const RE2 kMark(R"(hipify-ignore((?:-[a-z]+)*)(\([^)\n]*\)?)?)", RE2::Latin1);
  const std::string text(draft.original());
  const Tokens tokens(text);
  const LineIndex lines(text);
  for (const ByteRange& range : tokens.comments()) {
    Comment comment{range};
    const std::string_view words = draft.original().substr(range.begin, range.end - range.begin);
    if (partialMatch(words, kMark, &comment.form, &comment.names)) read(comment, tokens, lines);
  }
  for (const auto& [name, offsets] : open_) {
    for (const size_t offset : offsets)
      complain(offset, lines, "no hipify-ignore-end with the same checks follows this");
  }
  // Each range takes in those before it, so that one search finds whether a line is covered.
  for (auto& [name, ranges] : ranges_) {
    std::ranges::sort(ranges, {}, &Lines::first);
    for (size_t i = 1; i < ranges.size(); ++i)
      ranges[i].last = std::max(ranges[i].last, ranges[i - 1].last);
  }
}

void Suppressions::read(const Comment& comment, const Tokens& tokens, const LineIndex& lines) {
  const unsigned line = lines.lineOf(comment.range.begin);
  const unsigned nextLine = lines.lineOf(comment.range.end - 1) + 1;
  const size_t next = tokens.indexAt(comment.range.begin);
  const bool followsCode = next > 0 && tokens[next - 1].end() > lines.startOf(line);
  const unsigned codeLine = next < tokens.size() ? lines.lineOf(tokens[next].begin) : line;
  const std::string& form = comment.form;
  for (const std::string& name : namesOf(comment, lines)) {
    std::vector<Lines>& ranges = ranges_[name];
    if (form.empty()) {
      ranges.push_back(followsCode ? Lines{line, line} : Lines{codeLine, codeLine});
    } else if (form == "-next-line") {
      ranges.push_back({nextLine, nextLine});
    } else if (form == "-file") {
      ranges.push_back({0, UINT_MAX});
    } else if (form == "-begin") {
      open_[name].push_back(comment.range.begin);
    } else if (form != "-end") {
      return complain(comment.range.begin, lines, cat("there is no 'hipify-ignore", form, '\''));
    } else if (std::vector<size_t>& open = open_[name]; open.empty()) {
      complain(comment.range.begin, lines,
               "no hipify-ignore-begin with the same checks comes before this");
    } else {
      ranges.push_back({lines.lineOf(open.back()), line});
      open.pop_back();
    }
  }
}

std::vector<std::string> Suppressions::namesOf(const Comment& comment, const LineIndex& lines) {
  if (comment.names.empty()) return {""};
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(comment.names, words, "(), \t\r");
  std::vector<std::string> names(words.begin(), words.end());
  for (const std::string& name : names) {
    if (findCheck(name) != nullptr) continue;
    complain(comment.range.begin, lines,
             cat("there is no check '", name, '\'', suggestion(name, checkNames())));
  }
  return names;
}

void Suppressions::complain(size_t offset, const LineIndex& lines, std::string message) {
  const unsigned line = lines.lineOf(offset);
  faults_.push_back({.line = line,
                     .column = unsigned(offset - lines.startOf(line) + 1),
                     .check = "bad-suppression",
                     .message = std::move(message),
                     .sourceLine = lines.excerpt(line)});
}

bool Suppressions::covers(const Finding& finding) const {
  return std::ranges::any_of(
      std::array{std::string(), finding.check}, [&](const std::string& name) {
        const auto found = ranges_.find(name);
        if (found == ranges_.end()) return false;
        const auto after = std::ranges::upper_bound(found->second, finding.line, {}, &Lines::first);
        return after != found->second.begin() && after[-1].last >= finding.line;
      });
}

}  // namespace hipify
