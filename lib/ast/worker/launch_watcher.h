// Finds launches among the tokens that the parser receives, after macro expansion.
//
// Clang drops a whole statement from the AST for one name that it does not know. So after each
// launch the watcher feeds the parser probes, which stand or fall one by one: a type alias for
// each argument and template argument, and the launch again with a trivial configuration.
#pragma once

#include <string>
#include <vector>

#include <clang/Lex/Token.h>
#include <llvm/ADT/ArrayRef.h>

namespace clang {
class Preprocessor;
}

namespace hipify::ast::worker {

using Tokens = std::vector<clang::Token>;

// One item of a comma-separated list.
struct ListItem {
  clang::SourceLocation before, after;  // The brackets or commas around it.
  Tokens tokens;                        // Never empty.

  [[nodiscard]] bool isPackExpansion() const { return tokens.back().is(clang::tok::ellipsis); }
};

struct WrittenLaunch {
  clang::SourceLocation chevrons;
  std::vector<llvm::StringRef> name;  // {"ns", "kernel"}; empty if the callee is no plain name.
  std::vector<ListItem> templateArguments;
  Tokens argumentList;              // With its parentheses.
  std::vector<ListItem> arguments;  // A guess where `<` and `>` surround a comma.
};

inline constexpr llvm::StringLiteral kProbePrefix = "__hipify_probe_";

// The alias that marks the scope of a launch, and those for its items.
std::string scopeProbe(size_t launch);
std::string argumentProbe(size_t launch, size_t index);
std::string templateArgumentProbe(size_t launch, size_t index);

class LaunchWatcher {
 public:
  explicit LaunchWatcher(clang::Preprocessor& preprocessor) : preprocessor_(preprocessor) {}

  void see(const clang::Token& token);

  [[nodiscard]] const std::vector<WrittenLaunch>& launches() const { return launches_; }

  // Where each token that came out of a macro is.
  [[nodiscard]] llvm::ArrayRef<clang::SourceLocation> macroTokens() const { return macroTokens_; }

 private:
  enum class Part : char { Outside, Configuration, Arguments };

  [[nodiscard]] bool configurationHasEnded() const;
  void finishLaunch();
  void injectProbes(const WrittenLaunch& launch, llvm::ArrayRef<clang::Token> callee, bool alone);

  clang::Preprocessor& preprocessor_;
  Part part_ = Part::Outside;
  Tokens statement_;  // Since the last `;` or brace.
  size_t chevrons_ = 0;
  size_t openParen_ = 0;
  int depth_ = 0;
  std::vector<WrittenLaunch> launches_;
  std::vector<clang::SourceLocation> macroTokens_;
};

}  // namespace hipify::ast::worker
