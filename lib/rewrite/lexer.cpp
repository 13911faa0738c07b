// The only user of Clang's lexer, whose headers are slow to compile.

#include <clang/Basic/CharInfo.h>
#include <clang/Basic/LangOptions.h>
#include <clang/Lex/Lexer.h>

#include "rewrite/tokens.h"

namespace hipify {
namespace {

clang::LangOptions cudaLanguage() {
  clang::LangOptions language;
  language.CPlusPlus = language.CPlusPlus11 = language.CPlusPlus14 = language.CPlusPlus17 = true;
  language.CUDA = language.LineComment = language.RawStringLiterals = true;
  return language;
}

TokenKind kindOf(clang::tok::TokenKind kind) {
  if (kind == clang::tok::raw_identifier) return TokenKind::Identifier;
  if (kind == clang::tok::numeric_constant) return TokenKind::Number;
  if (clang::tok::isStringLiteral(kind)) return TokenKind::String;
  return clang::tok::isLiteral(kind) ? TokenKind::Character : TokenKind::Punctuation;
}

/// Clang counts a backslash and line end just before a token as part of that token.
std::string_view withoutLeadingSplices(std::string_view spelling) {
  while (spelling.starts_with('\\')) {
    const size_t lineEnd = spelling.find_first_not_of(" \t\r", 1);
    if (lineEnd == std::string_view::npos || spelling[lineEnd] != '\n') break;
    spelling.remove_prefix(lineEnd + 1);
  }
  return spelling;
}

}  // namespace

void Tokens::lex(const std::string& text) {
  static const clang::LangOptions kLanguage = cudaLanguage();
  const char* start = text.c_str();
  clang::Lexer lexer(clang::SourceLocation(), kLanguage, start, start, start + text.size());
  lexer.SetCommentRetentionState(true);

  constexpr size_t kUsualBytesPerToken = 6;
  tokens_.reserve(text.size() / kUsualBytesPerToken);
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
    tokens_.push_back({.text = spelling,
                       .begin = begin,
                       .kind = kindOf(raw.getKind()),
                       .startsLine = startsLine});
    startsLine = false;
  }
}

}  // namespace hipify
