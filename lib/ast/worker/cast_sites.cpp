#include "ast/worker/cast_sites.h"

#include <clang/Basic/CharInfo.h>
#include <clang/Lex/Preprocessor.h>

namespace hipify::ast::worker {

using namespace clang;

namespace {

// What `args...` expands is wrapped, and the dots stay outside.
llvm::ArrayRef<Token> withoutDots(const Tokens& tokens) {
  return llvm::ArrayRef(tokens).drop_back(tokens.size() > 1 && tokens.back().is(tok::ellipsis));
}

}  // namespace

CastSites::CastSites(Sources& sources, const LaunchWatcher& watcher) : sources_(sources) {
  const SourceManager& manager = sources.manager();
  for (const WrittenLaunch& launch : watcher.launches()) {
    for (const Token& token : launch.argumentList) {
      if (token.getLocation().isMacroID()) --otherUses_[manager.getFileLoc(token.getLocation())];
    }
  }
  if (otherUses_.empty()) return;
  for (const SourceLocation token : watcher.macroTokens()) {
    const auto use = otherUses_.find(manager.getFileLoc(token));
    if (use != otherUses_.end()) ++use->second;
  }
}

// The tokens written between two tokens of the expansion, if those are written in one stretch of
// code: with no directive between them, and so not one in a macro and the other at its use.
std::optional<Tokens> CastSites::writtenBetween(SourceLocation before, SourceLocation after) {
  const SourceManager& manager = sources_.manager();
  const auto [file, begin] = manager.getDecomposedSpellingLoc(before);
  const auto [endFile, end] = manager.getDecomposedSpellingLoc(after);
  const bool inDefinition = manager.isMacroBodyExpansion(before);
  if (file != endFile || begin >= end) return std::nullopt;
  if ((inDefinition || manager.isMacroBodyExpansion(after)) &&
      manager.getFileID(before) != manager.getFileID(after)) {
    return std::nullopt;
  }
  const StringRef text = manager.getBufferData(file);
  Lexer lexer(manager.getLocForStartOfFile(file), sources_.preprocessor().getLangOpts(),
              text.begin(), text.begin() + begin, text.end());
  Tokens tokens;
  Token token;
  lexer.LexFromRawLexer(token);
  int depth = 0;
  for (lexer.LexFromRawLexer(token);
       token.isNot(tok::eof) && manager.getFileOffset(token.getLocation()) < end;
       lexer.LexFromRawLexer(token)) {
    depth += token.is(tok::l_paren) ? 1 : -static_cast<int>(token.is(tok::r_paren));
    if (depth < 0 || (token.is(tok::hash) && token.isAtStartOfLine())) return std::nullopt;
    if (token.is(tok::raw_identifier) && token.getRawIdentifier().starts_with("__VA_")) {
      return std::nullopt;
    }
    tokens.push_back(token);
  }
  return tokens.empty() || depth != 0 ? std::nullopt : std::optional(tokens);
}

std::optional<Span> CastSites::atLaunch(const WrittenLaunch& launch, const ListItem& argument) {
  const SourceManager& manager = sources_.manager();
  const auto written = [&](SourceLocation token) { return manager.getSpellingLoc(token); };
  const SourceLocation open = launch.argumentList.front().getLocation();
  const SourceLocation close = launch.argumentList.back().getLocation();
  // A list that one macro's parameter or another macro supplies may be used elsewhere too.
  if (!writtenBetween(launch.chevrons, open) || written(argument.before) < written(open) ||
      written(close) < written(argument.after)) {
    return std::nullopt;
  }
  const std::optional<Tokens> tokens = writtenBetween(argument.before, argument.after);
  if (!tokens) return std::nullopt;
  const llvm::ArrayRef<Token> wrapped = withoutDots(*tokens);
  return sources_.span(wrapped.front().getLocation(), wrapped.back().getLocation());
}

std::optional<Span> CastSites::atMacroCall(const ListItem& argument) {
  const llvm::ArrayRef<Token> wrapped = withoutDots(argument.tokens);
  const SourceLocation first = wrapped.front().getLocation();
  if (otherUses_.lookup(sources_.manager().getFileLoc(first)) != 0) return std::nullopt;
  return sources_.covering({first, wrapped.back().getLocation()});
}

std::optional<std::string> CastSites::writtenText(const WrittenLaunch& launch,
                                                  const ListItem& item) {
  const SourceManager& manager = sources_.manager();
  std::optional<Tokens> tokens = writtenBetween(item.before, item.after);
  const bool sameStretch =
      manager.isMacroBodyExpansion(launch.chevrons)
          ? manager.getFileID(item.before) == manager.getFileID(launch.chevrons)
          : writtenBetween(item.before, launch.chevrons).has_value();
  if (!tokens || !sameStretch) return std::nullopt;
  // The list's own `>` may be the end of a `>>`.
  Token& last = tokens->back();
  const unsigned room = manager.getDecomposedSpellingLoc(item.after).second -
                        manager.getFileOffset(last.getLocation());
  last.setLength(std::min(last.getLength(), room));
  return expandedText(withoutDots(*tokens));
}

std::string CastSites::expandedText(llvm::ArrayRef<Token> tokens) const {
  std::string text;
  for (const Token& token : tokens) {
    const std::string word = sources_.preprocessor().getSpelling(token);
    const bool apart = token.hasLeadingSpace() || token.isAtStartOfLine();
    if (!text.empty() && (apart || (isAsciiIdentifierContinue(text.back()) &&
                                    isAsciiIdentifierContinue(word.front())))) {
      text += ' ';
    }
    text += word;
  }
  return text;
}

}  // namespace hipify::ast::worker
