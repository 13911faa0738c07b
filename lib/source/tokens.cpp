#include "source/tokens.h"

#include <algorithm>
#include <array>

#include "support/limits.h"
#include "support/text.h"

namespace hipify {

static_assert(kMaxTranslationBytes < size_t{1} << 29, "offsets must fit in Tokens::Packed");

class Tokens::BracketStack {
 public:
  void take(std::vector<Packed>& tokens, std::string_view text, uint32_t index) {
    const int kind = kindOf(text[tokens[index].begin]);
    if (kind > 0) {
      open_.push_back(index);
      ++counts_[kind];
    }
    // `#if` branches can leave openers without a closer: they are passed over.
    while (kind < 0 && counts_[-kind] > 0) {
      const uint32_t opener = open_.back();
      open_.pop_back();
      const int openKind = kindOf(text[tokens[opener].begin]);
      --counts_[openKind];
      if (openKind != -kind) continue;
      tokens[opener].sizeOrPartner = index;
      tokens[index].sizeOrPartner = opener;
      tokens[opener].isPaired = tokens[index].isPaired = true;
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

Tokens::Tokens(const std::string& text) : text_(text) {
  constexpr size_t kUsualBytesPerToken = 4;
  tokens_.reserve(text.size() / kUsualBytesPerToken);
  keys_.reserve(tokens_.capacity());
  lex(text, 0, npos);
  findDirectives();
  pairBrackets();
}

// Between two logical lines the lexer has no state, so old tokens and new ones can be joined there.
Tokens::Tokens(const std::string& text, const Tokens& before, std::span<const Move> moves)
    : text_(text) {
  tokens_.reserve(before.size() + (before.size() / 8) + moves.size());
  keys_.reserve(tokens_.capacity());
  const auto firstFrom = [&](size_t offset) -> size_t {
    return std::ranges::lower_bound(before.tokens_, offset, {},
                                    [](Packed token) -> size_t { return token.begin; }) -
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
    Packed token = before.tokens_[index];
    token.begin += shift;
    token.sizeOrPartner = token.size();
    token.isPaired = false;
    token.inDirective = false;
    tokens_.push_back(token);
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

std::vector<uint32_t> Tokens::find(std::string_view spelling) const {
  std::vector<uint32_t> indexes;
  const WordFilter::Key wanted = WordFilter::keyOf(spelling);
  for (auto key = keys_.begin(); (key = std::find(key, keys_.end(), wanted)) != keys_.end();
       ++key) {
    if ((*this)[key - keys_.begin()].is(spelling)) indexes.push_back(key - keys_.begin());
  }
  return indexes;
}

void Tokens::findDirectives() {
  for (size_t index : find("#")) {
    if (!tokens_[index].startsLine) continue;
    Directive directive{{index, index}};
    do {
      tokens_[index++].inDirective = true;
    } while (index < size() && !tokens_[index].startsLine);
    directive.last = index;
    if (directive.size() > 1) directive.name = (*this)[directive.first + 1].text;
    directives_.push_back(directive);
    if (directive.name == "include" || directive.name == "include_next") noteInclude(directive);
  }
}

void Tokens::noteInclude(const Directive& directive) {
  if (directive.size() < 3) return;
  const size_t open = tokens_[directive.operand()].begin;
  const bool quoted = text_[open] == '"';
  if (!quoted && text_[open] != '<') return;
  const size_t close = text_.find_first_of(quoted ? "\"\r\n" : ">\r\n", open + 1);
  if (close == npos || text_[close] != (quoted ? '"' : '>') || close == open + 1) return;
  includes_.push_back({directive, text_.substr(open + 1, close - open - 1), open + 1, quoted});
}

void Tokens::pairBrackets() {
  static const WordFilter kMarks = {"(", "[", "{", ")", "]", "}", "#"};
  BracketStack code;
  BracketStack directive;
  for (const uint32_t index : passing(kMarks)) {
    const Packed token = tokens_[index];
    if (token.startsLine && token.inDirective) directive.clear();
    (token.inDirective ? directive : code).take(tokens_, text_, index);
  }
}

size_t Tokens::indexAt(size_t offset) const {
  return std::ranges::upper_bound(tokens_, offset, {},
                                  [](Packed token) { return token.begin + token.size(); }) -
         tokens_.begin();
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
  size_t at = (*this)[directive.last - 1].end();
  auto comment = std::ranges::lower_bound(comments_, at, {}, &ByteRange::begin);
  while ((at = text_.find_first_of("\r\n", at)) != npos) {
    while (comment != comments_.end() && comment->end <= at) ++comment;
    const bool inComment = comment != comments_.end() && comment->begin < at;
    const bool continued = text_[text_.find_last_not_of(" \t", at - 1)] == '\\';
    at += text_.substr(at).starts_with("\r\n") ? 2 : 1;
    if (!inComment && !continued) return at;
  }
  return text_.size();
}

size_t spliceLength(std::string_view text) {
  if (!text.starts_with('\\')) return 0;
  const size_t end = text.find_first_not_of(" \t\f\v", 1);
  if (end == npos || (text[end] != '\r' && text[end] != '\n')) return 0;
  const std::string_view lineEnd = text.substr(end, 2);
  return end + (lineEnd == "\r\n" || lineEnd == "\n\r" ? 2 : 1);
}

std::string withoutSplices(std::string_view text) {
  std::string joined;
  while (!text.empty()) {
    const size_t splice = spliceLength(text);
    if (splice == 0) joined += text[0];
    text.remove_prefix(std::max<size_t>(splice, 1));
  }
  return joined;
}

size_t wordEnd(std::string_view text, size_t begin) {
  size_t end = begin;
  for (size_t at = begin; at < text.size();) {
    const size_t splice = spliceLength(text.substr(at));
    if (splice == 0 && !isWordByte(text[at])) break;
    at = splice == 0 ? end = at + 1 : at + splice;
  }
  return end;
}

}  // namespace hipify
