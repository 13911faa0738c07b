// From Clang's locations to the project's files.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <clang/Basic/SourceLocation.h>
#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/StringSet.h>

#include "ast/protocol.h"

namespace clang {
class FileEntryRef;
class Preprocessor;
class SourceManager;
}  // namespace clang

namespace hipify::ast::worker {

// Absolute, with links resolved, as the driver names files.
std::string realPath(clang::FileEntryRef file);

class Sources {
 public:
  Sources(const Setup& setup, clang::Preprocessor& preprocessor);

  [[nodiscard]] const Setup& setup() const { return setup_; }
  [[nodiscard]] clang::Preprocessor& preprocessor() const { return preprocessor_; }
  [[nodiscard]] const clang::SourceManager& manager() const;

  // Whether the code at `location` was written in, or expanded into, a file of the project.
  bool isOwn(clang::SourceLocation location);

  // From one token to another, both written in one file of the project.
  std::optional<Span> span(clang::SourceLocation first, clang::SourceLocation last);

  // Where a token is written, be it in a macro's definition or argument.
  std::optional<Span> spelling(clang::SourceLocation token);

  // As `spelling`; for a token of another's macro, the place where the project uses that macro.
  std::optional<Span> place(clang::SourceLocation token);

  // The text of a file that expands to exactly these tokens.
  std::optional<Span> covering(clang::SourceRange tokens);

  // As `covering`, or else the text in a macro's definition that expands to exactly these tokens.
  std::optional<Span> written(clang::SourceRange tokens);

  [[nodiscard]] llvm::StringRef textOf(const Span& span) const;

 private:
  [[nodiscard]] std::vector<clang::SourceLocation> enclosingExpansions(clang::SourceLocation token,
                                                                       bool isLast) const;
  const std::string* ownPath(clang::FileID file);

  const Setup& setup_;
  clang::Preprocessor& preprocessor_;
  llvm::StringSet<> own_;
  llvm::DenseMap<clang::FileID, std::optional<std::string>> paths_;
};

}  // namespace hipify::ast::worker
