#include "buildfiles/cmake/syntax.h"

#include <algorithm>

namespace hipify::buildfiles {
namespace {

bool isBlank(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }

// Past the `]=]` that answers a `[=[` at `at`; `at` itself if there is no such opener.
size_t skipBracket(std::string_view text, size_t at) {
  const size_t second = text.find_first_not_of('=', at + 1);
  if (at >= text.size() || text[at] != '[' || second == npos || text[second] != '[') return at;
  const std::string closer = cat(']', std::string(second - at - 1, '='), ']');
  const size_t found = text.find(closer, second);
  return found == npos ? text.size() : found + closer.size();
}

size_t skipQuoted(std::string_view text, size_t at) {
  for (++at; at < text.size() && text[at] != '"'; ++at) at += text[at] == '\\';
  return std::min(at + 1, text.size());
}

size_t skipComment(std::string_view text, size_t at) {
  const size_t end = skipBracket(text, at + 1);
  return end != at + 1 ? end : std::min(text.find('\n', at), text.size());
}

/// Old projects have quoted parts and make's variables within these.
size_t skipUnquoted(std::string_view text, size_t at) {
  while (at < text.size() && !isBlank(text[at]) && !contains("()#", text.substr(at, 1))) {
    if (text[at] == '"') {
      at = skipQuoted(text, at);
    } else if (text.substr(at).starts_with("$(")) {
      const auto name = text.substr(at + 2);
      const size_t end = at + 2 + (std::ranges::find_if_not(name, isWordByte) - name.begin());
      at = end < text.size() && text[end] == ')' ? end + 1 : at + 1;
    } else {
      at += text[at] == '\\' ? 2 : 1;
    }
  }
  return std::min(at, text.size());
}

class Parser {
 public:
  Parser(std::string_view text, CMakeFile& file) : text_(text), file_(file) {}

  void run() {
    while (skipGap(), at_ < text_.size()) {
      const size_t begin = at_;
      while (at_ < text_.size() && isWordByte(text_[at_])) ++at_;
      const size_t end = at_, open = text_.find_first_not_of(" \t", end);
      if (end == begin || open == npos || text_[open] != '(') {
        at_ = std::max(end, begin + 1);  // A template has other text between its commands.
        continue;
      }
      at_ = open + 1;
      CMakeCommand command{lowerCase(text_.substr(begin, end - begin)), {begin, 0}, at_};
      file_.code.replace(begin, end - begin, command.name);
      if (!readArguments(command.arguments)) {
        file_.unclosed = begin;
        return;
      }
      command.range.end = at_;
      file_.commands.push_back(std::move(command));
    }
  }

 private:
  std::string skipGap() {
    const size_t begin = at_;
    while (at_ < text_.size() && (isBlank(text_[at_]) || text_[at_] == '#')) {
      for (const size_t end = isBlank(text_[at_]) ? at_ + 1 : skipComment(text_, at_); at_ < end;
           ++at_) {
        if (!isBlank(text_[at_])) file_.code[at_] = ' ';
      }
    }
    return std::string(text_.substr(begin, at_ - begin));
  }

  bool readArguments(WordList& list) {
    for (size_t depth = 1;;) {
      std::string gap = skipGap();
      if (at_ == text_.size()) return false;
      const size_t begin = at_;
      const bool isParenthesis = text_[at_] == '(' || text_[at_] == ')';
      if (isParenthesis) {
        depth += text_[at_++] == '(' ? 1 : -1;
      } else if (text_[at_] == '"') {
        at_ = skipQuoted(text_, at_);
      } else if (at_ = skipBracket(text_, at_); at_ == begin) {
        at_ = skipUnquoted(text_, at_);
      }
      if (depth == 0) {
        list.tail = std::move(gap);
        return true;
      }
      list.words.push_back(
          {std::move(gap), std::string(text_.substr(begin, at_ - begin)), begin, isParenthesis});
    }
  }

  std::string_view text_;
  CMakeFile& file_;
  size_t at_ = 0;
};

}  // namespace

std::string CMakeCommand::value(size_t index) const {
  if (index >= size()) return "";
  const std::string& text = arguments.words[index].text;
  return text.starts_with('"') ? text.substr(1, text.size() - 2) : text;
}

size_t CMakeCommand::find(std::string_view keyword, size_t from) const {
  while (from < size() && value(from) != keyword) ++from;
  return std::min(from, size());
}

CMakeFile::CMakeFile(std::string_view text) : code(text) { Parser(text, *this).run(); }

}  // namespace hipify::buildfiles
