// Where in the project's text a launch's argument can be wrapped in a cast.
#pragma once

#include <optional>

#include "ast/worker/launch_watcher.h"
#include "ast/worker/sources.h"

namespace hipify::ast::worker {

class CastSites {
 public:
  CastSites(Sources& sources, const LaunchWatcher& watcher);

  // The argument as the launch itself spells it: in a macro's definition, that macro's parameter.
  std::optional<Span> atLaunch(const WrittenLaunch& launch, const ListItem& argument);

  // The text that was handed to the launch's macro, if the macro does nothing else with it.
  std::optional<Span> atMacroCall(const ListItem& argument);

  // A template argument as the launch itself spells it.
  std::optional<std::string> writtenText(const WrittenLaunch& launch, const ListItem& item);

  // The same after macro expansion.
  [[nodiscard]] std::string expandedText(llvm::ArrayRef<clang::Token> tokens) const;

 private:
  std::optional<Tokens> writtenBetween(clang::SourceLocation before, clang::SourceLocation after);

  Sources& sources_;
  // For each place in a file, how many of the tokens made from it are no launch's argument.
  llvm::DenseMap<clang::SourceLocation, int> otherUses_;
};

}  // namespace hipify::ast::worker
