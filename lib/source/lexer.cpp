// The only user of Clang's lexer, whose headers are slow to compile.

#include <array>

#include <clang/Basic/CharInfo.h>
#include <clang/Basic/LangOptions.h>
#include <clang/Lex/Lexer.h>

#include "source/tokens.h"

namespace hipify {
namespace {

clang::LangOptions cudaLanguage() {
  clang::LangOptions language;
  language.CPlusPlus = language.CPlusPlus11 = language.CPlusPlus14 = language.CPlusPlus17 = true;
  language.CUDA = language.LineComment = language.RawStringLiterals = true;
  return language;
}

/// A table, because branches on the kind cannot be predicted.
std::array<TokenKind, clang::tok::NUM_TOKENS> kindsByClangs() {
  std::array<TokenKind, clang::tok::NUM_TOKENS> kinds{};
  for (size_t index = 0; index < kinds.size(); ++index) {
    const auto kind = clang::tok::TokenKind(index);
    kinds[index] = clang::tok::isLiteral(kind) ? TokenKind::Character : TokenKind::Punctuation;
    if (clang::tok::isStringLiteral(kind)) kinds[index] = TokenKind::String;
  }
  kinds[clang::tok::raw_identifier] = TokenKind::Identifier;
  kinds[clang::tok::numeric_constant] = TokenKind::Number;
  return kinds;
}

/// Clang counts a backslash and line end just before a token as part of that token.
std::string_view withoutLeadingSplices(std::string_view spelling) {
  while (const size_t splice = spliceLength(spelling)) spelling.remove_prefix(splice);
  return spelling;
}

}  // namespace

size_t Tokens::lex(const std::string& text, size_t from, size_t stop) {
  static const clang::LangOptions kLanguage = cudaLanguage();
  static const auto kKinds = kindsByClangs();
  const char* start = text.c_str();
  clang::Lexer lexer(clang::SourceLocation(), kLanguage, start, start + from, start + text.size());
  lexer.SetCommentRetentionState(true);

  bool startsLine = true;
  clang::Token raw;
  while (lexer.LexFromRawLexer(raw), raw.isNot(clang::tok::eof)) {
    std::string_view spelling(lexer.getBufferLocation() - raw.getLength(), raw.getLength());
    if (raw.needsCleaning()) spelling = withoutLeadingSplices(spelling);
    const auto begin = uint32_t(spelling.data() - start);
    startsLine |= raw.isAtStartOfLine();
    if (raw.is(clang::tok::comment)) {
      comments_.push_back({begin, begin + spelling.size()});
      continue;
    }
    if (begin >= stop && startsLine) return begin;
    tokens_.push_back({.begin = begin,
                       .kind = uint32_t(kKinds[raw.getKind()]),
                       .sizeOrPartner = uint32_t(spelling.size()),
                       .startsLine = std::exchange(startsLine, false)});
    keys_.push_back(WordFilter::keyOf(spelling));
  }
  return text.size();
}

}  // namespace hipify
