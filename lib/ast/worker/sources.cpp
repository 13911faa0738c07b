#include "ast/worker/sources.h"

#include <filesystem>

#include <clang/Lex/Preprocessor.h>

namespace hipify::ast::worker {

using clang::SourceLocation;

std::string realPath(clang::FileEntryRef file) {
  std::error_code error;
  const std::string path = std::filesystem::weakly_canonical(file.getName().str(), error);
  return error ? file.getName().str() : path;
}

Sources::Sources(const Setup& setup, clang::Preprocessor& preprocessor)
    : setup_(setup), preprocessor_(preprocessor) {
  own_.insert(setup.files.begin(), setup.files.end());
}

const clang::SourceManager& Sources::manager() const { return preprocessor_.getSourceManager(); }

const std::string* Sources::ownPath(clang::FileID file) {
  if (file.isInvalid()) return nullptr;
  const auto [known, isNew] = paths_.try_emplace(file);
  if (const auto entry = isNew ? manager().getFileEntryRefForID(file) : std::nullopt) {
    if (std::string path = realPath(*entry); own_.contains(path)) known->second = std::move(path);
  }
  return known->second ? &*known->second : nullptr;
}

bool Sources::isOwn(SourceLocation location) {
  return ownPath(manager().getFileID(manager().getExpansionLoc(location))) != nullptr;
}

std::optional<Span> Sources::span(SourceLocation first, SourceLocation last) {
  if (first.isMacroID() || last.isMacroID()) return std::nullopt;
  const auto [file, begin] = manager().getDecomposedLoc(first);
  const auto [lastFile, lastBegin] = manager().getDecomposedLoc(last);
  const std::string* path = ownPath(file);
  if (!path || file != lastFile || lastBegin < begin) return std::nullopt;
  return Span{
      *path, begin,
      lastBegin + clang::Lexer::MeasureTokenLength(last, manager(), preprocessor_.getLangOpts())};
}

std::optional<Span> Sources::spelling(SourceLocation token) {
  const SourceLocation written = manager().getSpellingLoc(token);
  return span(written, written);
}

std::optional<Span> Sources::place(SourceLocation token) {
  if (auto written = spelling(token)) return written;
  return spelling(manager().getFileLoc(token));
}

std::optional<Span> Sources::covering(clang::SourceRange tokens) {
  const clang::CharSourceRange text = clang::Lexer::makeFileCharRange(
      clang::CharSourceRange::getTokenRange(tokens), manager(), preprocessor_.getLangOpts());
  if (text.isInvalid()) return std::nullopt;
  const auto [file, begin] = manager().getDecomposedLoc(text.getBegin());
  const std::string* path = ownPath(file);
  if (!path) return std::nullopt;
  return Span{*path, begin, manager().getFileOffset(text.getEnd())};
}

// The token itself, then each macro parameter or macro call whose expansion it begins or ends.
std::vector<SourceLocation> Sources::enclosingExpansions(SourceLocation token, bool isLast) const {
  std::vector<SourceLocation> chain{token};
  while (token.isMacroID()) {
    const auto size = static_cast<int>(clang::Lexer::MeasureTokenLength(
        manager().getSpellingLoc(token), manager(), preprocessor_.getLangOpts()));
    const bool isAtEdge =
        isLast ? manager().isAtEndOfImmediateMacroExpansion(token.getLocWithOffset(size), &token)
               : manager().isAtStartOfImmediateMacroExpansion(token, &token);
    if (!isAtEdge) break;
    chain.push_back(token);
  }
  return chain;
}

std::optional<Span> Sources::written(clang::SourceRange tokens) {
  if (tokens.isInvalid()) return std::nullopt;
  if (auto text = covering(tokens)) return text;
  const std::vector<SourceLocation> lasts = enclosingExpansions(tokens.getEnd(), true);
  for (const SourceLocation first : enclosingExpansions(tokens.getBegin(), false)) {
    for (const SourceLocation last : lasts) {
      if (manager().getFileID(first) != manager().getFileID(last)) continue;
      if (auto text = span(manager().getSpellingLoc(first), manager().getSpellingLoc(last)))
        return text;
    }
  }
  return std::nullopt;
}

llvm::StringRef Sources::textOf(const Span& span) const {
  const auto file = llvm::find_if(paths_, [&](const auto& one) { return one.second == span.file; });
  return manager().getBufferData(file->first).slice(span.begin, span.end);
}

}  // namespace hipify::ast::worker
