#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/search/word_filter.h"

namespace hipify {

enum class TokenKind : uint8_t { End, Identifier, Number, String, Character, Punctuation };

struct Token {
  static constexpr uint32_t kNoPartner = UINT32_MAX;

  std::string_view text;
  uint32_t begin = 0;
  uint32_t partner = kNoPartner;  ///< For `()[]{}`: the index of the matching bracket.
  TokenKind kind = TokenKind::End;
  bool startsLine = false;  ///< First on its logical line.
  bool inDirective = false;

  size_t end() const { return begin + text.size(); }
  bool is(std::string_view spelling) const { return text == spelling; }
  template <typename... Spellings>
  [[gnu::always_inline]] bool isOneOf(const Spellings&... spellings) const {
    return (is(spellings) || ...);
  }
  /// Keywords count as identifiers.
  bool isIdentifier() const { return kind == TokenKind::Identifier; }
  bool isOpener() const { return isOneOf("(", "[", "{"); }
  bool isCloser() const { return isOneOf(")", "]", "}"); }
  bool hasPartner() const { return partner != kNoPartner; }
};

/// Token indexes; `last` is one past the end.
struct TokenRange {
  size_t first = 0;
  size_t last = 0;
  bool empty() const { return first == last; }
  size_t size() const { return last - first; }
  bool contains(size_t token) const { return first <= token && token < last; }
};

struct ByteRange {
  size_t begin = 0;
  size_t end = 0;
};

/// Where an edit's text stood, and where its replacement stands.
struct Move {
  ByteRange from;
  ByteRange to;
};

/// A preprocessor line. `first` is its `#`.
struct Directive : TokenRange {
  std::string_view name;  ///< `if`, `define`, ...

  /// The token after the name: the macro of a `#define`, or the start of a condition.
  size_t operand() const { return first + 2; }
  bool defines() const { return name == "define" && size() > 2; }
};

struct Include {
  Directive directive;
  std::string_view name;  ///< Without its quotes or angle brackets.
  size_t nameBegin = 0;
  bool quoted = false;
};

/// What Clang's raw lexer finds in a text, in every `#if` branch. Refers to the text.
class Tokens {
 public:
  explicit Tokens(const std::string& text);
  /// The same, but lexes only the lines that `moves` touch. `before` is of the text before them,
  /// which need not exist any more.
  Tokens(const std::string& text, const Tokens& before, std::span<const Move> moves);

  size_t size() const { return tokens_.size(); }
  /// An `End` token for any index out of range, so that `tokens[i - 1]` is always safe.
  [[gnu::always_inline]] Token operator[](size_t index) const {
    if (index >= size()) return {.begin = uint32_t(text_.size())};
    const Packed token = tokens_[index];
    return {{text_.data() + token.begin, token.size()},
            token.begin,
            token.isPaired ? token.sizeOrPartner : Token::kNoPartner,
            TokenKind(token.kind),
            bool(token.startsLine),
            bool(token.inDirective)};
  }
  const std::vector<ByteRange>& comments() const { return comments_; }
  const std::vector<Directive>& directives() const { return directives_; }
  const std::vector<Include>& includes() const { return includes_; }

  /// The indexes of the tokens that pass, in order. Far quicker than a look at each token.
  std::vector<uint32_t> passing(const WordFilter& filter) const;
  /// The indexes of the tokens that are spelled so, in order.
  std::vector<uint32_t> find(std::string_view spelling) const;
  /// The first token that ends after the offset.
  size_t indexAt(size_t offset) const;
  /// The directive that holds the token, or null.
  const Directive* directiveOf(size_t index) const;
  /// Whether a directive begins or ends just before the token.
  bool crossesDirective(size_t index) const {
    return (*this)[index].startsLine &&
           ((*this)[index].inDirective || (*this)[index - 1].inDirective);
  }
  /// From the first token to the last, with the comments and space between them.
  std::string_view textOf(TokenRange range) const;
  /// Where the line after a directive begins.
  size_t offsetAfter(const Directive& directive) const;

 private:
  /// Tokens are most of the memory that a large file takes.
  struct Packed {
    uint32_t begin : 29;
    uint32_t kind : 3;
    uint32_t sizeOrPartner : 29;
    uint32_t isPaired : 1;
    uint32_t startsLine : 1;
    uint32_t inDirective : 1;

    size_t size() const { return isPaired ? 1 : sizeOrPartner; }
  };
  class BracketStack;

  /// Appends tokens from the start of a line, up to the first one at `stop` or later that begins
  /// a line too. Returns where that one begins, or the size of the text.
  size_t lex(const std::string& text, size_t from, size_t stop);
  /// Appends what `before` has from the token `range.first` up to `range.last`, `shift` further on.
  void copy(const Tokens& before, TokenRange range, ptrdiff_t shift);
  void findDirectives();
  void noteInclude(const Directive& directive);
  void pairBrackets();

  std::string_view text_;
  std::vector<Packed> tokens_;
  std::vector<WordFilter::Key> keys_;  // One for each token.
  std::vector<ByteRange> comments_;
  std::vector<Directive> directives_;
  std::vector<Include> includes_;
};

// A splice is a backslash and the line end after it, which the compiler takes out before it lexes.

/// Of the splice that starts the text, or 0.
size_t spliceLength(std::string_view text);
std::string withoutSplices(std::string_view text);
/// Where the run of word bytes from `begin` ends. Splices within it belong to it.
size_t wordEnd(std::string_view text, size_t begin);

}  // namespace hipify
