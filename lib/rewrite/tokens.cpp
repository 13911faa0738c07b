#include "rewrite/tokens.h"

#include <algorithm>
#include <array>

#include "support/text.h"

namespace hipify {
namespace {

class BracketStack {
 public:
  void take(std::vector<Token>& tokens, uint32_t index) {
    const int kind = kindOf(tokens[index].text[0]);
    if (kind > 0) {
      open_.push_back(index);
      ++counts_[kind];
    }
    // `#if` branches can leave openers without a closer: they are passed over.
    while (kind < 0 && counts_[-kind] > 0) {
      const uint32_t opener = open_.back();
      open_.pop_back();
      const int openKind = kindOf(tokens[opener].text[0]);
      --counts_[openKind];
      if (openKind != -kind) continue;
      tokens[opener].partner = index;
      tokens[index].partner = opener;
      break;
    }
  }

  void clear() {
    open_.clear();
    counts_ = {};
  }

 private:
  static int kindOf(char bracket) {
    switch (bracket) {
      case '(':
        return 1;
      case '[':
        return 2;
      case '{':
        return 3;
      case ')':
        return -1;
      case ']':
        return -2;
      case '}':
        return -3;
      default:
        return 0;
    }
  }

  std::vector<uint32_t> open_;
  std::array<size_t, 4> counts_{};
};

}  // namespace

Tokens::Tokens(const std::string& text) : text_(text), end_{.begin = uint32_t(text.size())} {
  lex(text);
  findDirectives();
  pairBrackets();
}

void Tokens::findDirectives() {
  for (size_t index = 0; index < size();) {
    if (!tokens_[index].startsLine || !tokens_[index].is("#")) {
      ++index;
      continue;
    }
    Directive directive{{index, index}};
    do {
      tokens_[index++].inDirective = true;
    } while (index < size() && !tokens_[index].startsLine);
    directive.last = index;
    if (directive.size() > 1) directive.name = tokens_[directive.first + 1].text;
    directives_.push_back(directive);
    if (directive.name == "include" || directive.name == "include_next") noteInclude(directive);
  }
}

void Tokens::noteInclude(const Directive& directive) {
  if (directive.size() < 3) return;
  const size_t open = tokens_[directive.first + 2].begin;
  const bool quoted = text_[open] == '"';
  if (!quoted && text_[open] != '<') return;
  const size_t close = text_.find_first_of(quoted ? "\"\n" : ">\n", open + 1);
  if (close == kNowhere || text_[close] == '\n' || close == open + 1) return;
  includes_.push_back({directive, text_.substr(open + 1, close - open - 1), open + 1, quoted});
}

void Tokens::pairBrackets() {
  BracketStack code;
  BracketStack directive;
  for (uint32_t index = 0; index < size(); ++index) {
    const Token& token = tokens_[index];
    if (token.kind != TokenKind::Punctuation) continue;
    if (token.startsLine && token.inDirective) directive.clear();
    (token.inDirective ? directive : code).take(tokens_, index);
  }
}

size_t Tokens::indexAt(size_t offset) const {
  return std::ranges::upper_bound(tokens_, offset, {}, &Token::end) - tokens_.begin();
}

const Directive* Tokens::directiveOf(size_t index) const {
  if (!(*this)[index].inDirective) return nullptr;
  return &*std::ranges::upper_bound(directives_, index, {}, &Directive::last);
}

std::string_view Tokens::textOf(TokenRange range) const {
  if (range.empty()) return {};
  const size_t begin = (*this)[range.first].begin;
  return text_.substr(begin, (*this)[range.last - 1].end() - begin);
}

size_t Tokens::offsetAfter(const Directive& directive) const {
  size_t at = tokens_[directive.last - 1].end();
  auto comment = std::ranges::lower_bound(comments_, at, {}, &ByteRange::begin);
  while ((at = text_.find('\n', at)) != kNowhere) {
    while (comment != comments_.end() && comment->end <= at) ++comment;
    const bool inComment = comment != comments_.end() && comment->begin < at;
    const bool continued = text_[text_.find_last_not_of(" \t\r", at - 1)] == '\\';
    ++at;
    if (!inComment && !continued) return at;
  }
  return text_.size();
}

}  // namespace hipify
