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
  /// From 1 to 3 for an opener, and the negative of that for its closer.
  static int kindOf(char c) {
    return int(c == '(') - int(c == ')') + (2 * (int(c == '[') - int(c == ']'))) +
           (3 * (int(c == '{') - int(c == '}')));
  }

  std::vector<uint32_t> open_;
  std::array<size_t, 4> counts_{};
};

}  // namespace

Tokens::Tokens(const std::string& text) : text_(text), end_{.begin = uint32_t(text.size())} {
  constexpr size_t kUsualBytesPerToken = 4;
  tokens_.reserve(text.size() / kUsualBytesPerToken);
  keys_.reserve(tokens_.capacity());
  lex(text, 0, npos);
  findDirectives();
  pairBrackets();
}

// Between two logical lines the lexer has no state, so old tokens and new ones can be joined there.
Tokens::Tokens(const std::string& text, const Tokens& before, std::span<const Move> moves)
    : text_(text), end_{.begin = uint32_t(text.size())} {
  tokens_.reserve(before.size() + (before.size() / 8) + moves.size());
  keys_.reserve(tokens_.capacity());
  const auto firstFrom = [&](size_t offset) -> size_t {
    return std::ranges::lower_bound(before.tokens_, offset, {}, &Token::begin) -
           before.tokens_.begin();
  };
  ptrdiff_t shift = 0;
  for (size_t at = lex(text, 0, 0); at < text.size();) {
    for (; !moves.empty() && moves[0].to.end <= at; moves = moves.subspan(1))
      shift = ptrdiff_t(moves[0].to.end) - ptrdiff_t(moves[0].from.end);
    const size_t first = firstFrom(at - shift);
    if (before[first].begin == at - shift && before[first].startsLine) {
      size_t last = before.size();
      if (!moves.empty()) {
        last = std::max(firstFrom(moves[0].from.begin), first + 1) - 1;
        while (!before[last].startsLine) --last;
      }
      copy(before, {first, last}, shift);
      at = before[last].begin + shift;
    }
    if (at < text.size()) at = lex(text, at, at + 1);
  }
  findDirectives();
  pairBrackets();
}

void Tokens::copy(const Tokens& before, TokenRange range, ptrdiff_t shift) {
  keys_.insert(keys_.end(), before.keys_.begin() + range.first, before.keys_.begin() + range.last);
  for (size_t index = range.first; index < range.last; ++index) {
    Token& token = tokens_.emplace_back(before.tokens_[index]);
    token.begin += shift;
    token.text = {text_.data() + token.begin, token.text.size()};
    token.partner = Token::kNoPartner;
    token.inDirective = false;
  }
  for (auto comment = std::ranges::lower_bound(before.comments_, before[range.first].begin, {},
                                               &ByteRange::begin);
       comment != before.comments_.end() && comment->begin < before[range.last].begin; ++comment)
    comments_.push_back({comment->begin + shift, comment->end + shift});
}

std::vector<uint32_t> Tokens::passing(const WordFilter& filter) const {
  std::vector<uint32_t> indexes;
  const std::span<const WordFilter::Key> keys = keys_;
  const auto passes = [&](WordFilter::Key key) { return filter.has(key); };
  for (auto key = keys.begin(); (key = std::find_if(key, keys.end(), passes)) != keys.end(); ++key)
    indexes.push_back(key - keys.begin());
  return indexes;
}

void Tokens::findDirectives() {
  static const WordFilter kSign = {"#"};
  for (size_t index : passing(kSign)) {
    if (!tokens_[index].startsLine) continue;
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
  if (close == npos || text_[close] == '\n' || close == open + 1) return;
  includes_.push_back({directive, text_.substr(open + 1, close - open - 1), open + 1, quoted});
}

void Tokens::pairBrackets() {
  static const WordFilter kMarks = {"(", "[", "{", ")", "]", "}", "#"};
  BracketStack code;
  BracketStack directive;
  for (const uint32_t index : passing(kMarks)) {
    const Token& token = tokens_[index];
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
  while ((at = text_.find('\n', at)) != npos) {
    while (comment != comments_.end() && comment->end <= at) ++comment;
    const bool inComment = comment != comments_.end() && comment->begin < at;
    const bool continued = text_[text_.find_last_not_of(" \t\r", at - 1)] == '\\';
    ++at;
    if (!inComment && !continued) return at;
  }
  return text_.size();
}

}  // namespace hipify
