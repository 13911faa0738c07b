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
    : preprocessor_(preprocessor) {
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

}  // namespace hipify::ast::worker
