#include "buildfiles/make/syntax.h"

#include <algorithm>

#include <llvm/ADT/STLExtras.h>

#include "buildfiles/words.h"
#include "support/text.h"

namespace hipify::buildfiles {
namespace {

using Kind = MakeLine::Kind;

size_t logicalLineEnd(std::string_view text, size_t at) {
  for (; at < text.size() && text[at] != '\n'; ++at) at += text[at] == '\\';
  return std::min(at, text.size());
}

/// The first of these characters that no backslash or expansion hides, or the size of the text.
size_t findPlain(std::string_view text, std::string_view characters, size_t at) {
  while (at < text.size() && characters.find(text[at]) == npos)
    at = std::max(at + (text[at] == '\\' ? 2 : 1), expansionEnd(text, at));
  return std::min(at, text.size());
}

class Parser {
 public:
  explicit Parser(std::string_view text) : text_(text) {}

  std::vector<MakeLine> run() {
    for (size_t at = 0, end = 0; at < text_.size(); at = end + 1) {
      end = logicalLineEnd(text_, at);
      if (text_[at] == '\t' && isInRule_ && firstWord({at, end}) != "endef") {
        addCommand({at + 1, end});
      } else {
        addStatement({at, findPlain(text_.substr(0, end), "#", at)}, end);
      }
    }
    return std::move(lines_);
  }

 private:
  std::string_view view(ByteRange range) const {
    return text_.substr(range.begin, range.end - range.begin);
  }

  std::string_view firstWord(ByteRange range) const {
    const std::string_view line = trimmed(view(range));
    return line.substr(0, line.find_first_of(" \t("));
  }

  size_t pastFirstWord(ByteRange range) const {
    const std::string_view word = firstWord(range);
    return word.data() + word.size() - text_.data();
  }

  void addCommand(ByteRange range) {
    if (trimmed(view(range)).starts_with('#')) return;
    lines_.push_back({Kind::Command,
                      {range.begin, range.begin},
                      range,
                      defines_.empty() ? "" : defines_.back(),
                      targets_,
                      prerequisites_});
  }

  void addStatement(ByteRange range, size_t lineEnd) {
    if (trimmed(view(range)).empty() || addDirective(range)) return;
    const std::string_view line = text_.substr(0, range.end);
    const size_t sign = findPlain(line, ":=", range.begin);
    const size_t past = std::min(line.find_first_not_of(':', sign), line.size());
    const bool assigns = past < line.size() && line[past] == '=';
    const bool isShellLine =
        !defines_.empty() && (sign == line.size() || (assigns && !isName({range.begin, sign})));
    isInRule_ = false;
    if (isShellLine) {
      addCommand(range);
    } else if (sign == line.size()) {
      lines_.push_back({Kind::Other, {range.begin, range.begin}, range});
    } else if (assigns) {
      addAssignment(range, range.begin, past);
    } else {
      addRule(range, sign, lineEnd);
    }
  }

  /// Whether it can stand before an assignment's sign.
  bool isName(ByteRange range) const {
    Texts words = textsOf(splitShellWords(view(range), 0).words);
    std::erase_if(words, [](std::string_view word) {
      return llvm::is_contained({"override", "export", "private", "+", "?", "!"}, word);
    });
    return words.size() == 1;
  }

  bool addDirective(ByteRange range) {
    ByteRange rest = range;
    while (llvm::is_contained({"override", "export", "else"}, firstWord(rest)) &&
           pastFirstWord(rest) < range.end)
      rest.begin = pastFirstWord(rest);
    if (trimmed(view(rest)).empty()) return true;
    const std::string_view word = firstWord(rest);
    const ByteRange head{range.begin, pastFirstWord(rest)}, body{head.end, range.end};
    const std::string_view after = trimmed(view(body));
    // A variable may have a directive's name.
    if (contains(after, "=") && after.find_first_not_of(":+?") == after.find('=')) return false;
    if (llvm::is_contained({"ifeq", "ifneq", "ifdef", "ifndef", "else", "endif"}, word)) {
      lines_.push_back({Kind::Condition, head, body});
    } else if (llvm::is_contained({"include", "-include", "sinclude"}, word)) {
      lines_.push_back({Kind::Include, head, body});
    } else if (word == "define") {
      defines_.emplace_back(after.substr(0, after.find_first_of(" \t=:+?")));
      isInRule_ = false;
    } else if (word == "endef" && !defines_.empty()) {
      defines_.pop_back();
      isInRule_ = false;
    } else {
      return false;
    }
    return true;
  }

  void addAssignment(ByteRange range, size_t nameBegin, size_t equals) {
    std::string_view name = view({nameBegin, equals});
    name = trimmed(name.substr(0, name.find_last_not_of(":+?!") + 1));
    if (!name.ends_with(')')) name.remove_prefix(name.find_last_of(" \t") + 1);
    lines_.push_back(
        {Kind::Assignment, {range.begin, equals + 1}, {equals + 1, range.end}, std::string(name)});
  }

  void addRule(ByteRange range, size_t colon, size_t lineEnd) {
    const size_t stop = findPlain(text_.substr(0, range.end), "=;", colon);
    if (stop < range.end && text_[stop] == '=') return addAssignment(range, colon + 1, stop);
    isInRule_ = true;
    targets_ = view({range.begin, colon});
    // A static pattern rule has a second colon.
    const size_t second = findPlain(text_.substr(0, stop), ":", colon + 1);
    prerequisites_ = view({(second < stop ? second : colon) + 1, stop});
    lines_.push_back({Kind::Rule, {range.begin, range.begin}, {range.begin, stop}, "", targets_});
    if (stop < range.end) addCommand({stop + 1, lineEnd});
  }

  std::string_view text_;
  std::vector<MakeLine> lines_;
  Texts defines_;
  bool isInRule_ = false;
  std::string targets_;
  std::string prerequisites_;
};

size_t mostArgumentsOf(std::string_view function) {
  if (llvm::is_contained({"call", "or", "and"}, function)) return SIZE_MAX;
  if (llvm::is_contained({"subst", "patsubst", "foreach", "if", "wordlist", "let"}, function))
    return 3;
  const bool takesTwo = llvm::is_contained(
      {"addprefix", "addsuffix", "filter", "filter-out", "findstring", "join", "word", "file"},
      function);
  return takesTwo ? 2 : 1;
}

}  // namespace

std::vector<MakeLine> parseMakefile(std::string_view text) { return Parser(text).run(); }

MakeCall parseMakeCall(std::string_view expansion) {
  const size_t blank = expansion.find_first_not_of("abcdefghijklmnopqrstuvwxyz-", 2);
  if (blank == 2 || !contains(" \t\\", expansion.substr(blank, 1))) return {};
  MakeCall call{expansion.substr(2, blank - 2), {{blank, expansion.size() - 1}}};
  int depth = 0;
  for (size_t at = blank; at < expansion.size() - 1; ++at) {
    const char c = expansion[at];
    depth += int(c == '(' || c == '{') - int(c == ')' || c == '}');
    if (c != ',' || depth != 0 || call.arguments.size() == mostArgumentsOf(call.name)) continue;
    call.arguments.back().end = at;
    call.arguments.push_back({at + 1, expansion.size() - 1});
  }
  return call;
}

}  // namespace hipify::buildfiles
