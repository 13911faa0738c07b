// What a repair is given: a parsed unit, its errors, and a way to propose changes.
#pragma once

#include <clang/AST/ASTContext.h>
#include <clang/AST/ExprCXX.h>
#include <clang/Basic/DiagnosticSema.h>

#include "ast/worker/repair/diagnosis.h"
#include "ast/worker/repair/repair_kinds.h"
#include "ast/worker/sources.h"

namespace clang {
class Sema;
}

namespace hipify::ast::worker {

// A call as it is written, whether or not Clang could resolve it.
struct WrittenCall {
  const clang::Expr* callee;
  std::vector<const clang::Expr*> arguments;
};

// The project's own code.
struct OwnCode {
  std::vector<const clang::NamedDecl*> declarations;  // As written: none is an instantiation.
  std::vector<const clang::Expr*> expressions;        // Those of instantiations too.
};

class RepairContext {
 public:
  // `topLevel` has also the declarations that an error kept out of their scope.
  RepairContext(clang::Sema& sema, Sources& sources, std::vector<Diagnosis>& errors,
                llvm::ArrayRef<clang::Decl*> topLevel);

  void run(const RepairKind& kind);

  clang::Sema& sema;
  clang::ASTContext& ast;
  Sources& sources;
  const RepairRules& rules;
  std::vector<Diagnosis>& errors;
  const OwnCode own;
  // The closing braces that a function can reach without returning its value.
  llvm::ArrayRef<clang::SourceLocation> missingReturns;

  // Whether the project wrote it, and not the toolkit or a library.
  [[nodiscard]] bool isOwn(const clang::Decl* decl) const {
    return sources.isOwn(decl->getLocation());
  }
  // The declaration whose name stands there, or null. One of the project may be invalid.
  [[nodiscard]] const clang::NamedDecl* declarationAt(clang::SourceLocation name) const;
  [[nodiscard]] Diagnosis* errorAt(clang::SourceLocation location) const;
  // The call whose callee holds the location.
  [[nodiscard]] std::optional<WrittenCall> callAt(clang::SourceLocation location) const;
  // The arguments of an initialisation, from the first to the last of which `all` reaches.
  [[nodiscard]] std::vector<const clang::Expr*> argumentsAt(clang::SourceRange all) const;
  // As a cast would write it, with its typedef's name.
  [[nodiscard]] std::string spell(clang::QualType type) const;

  // Warns of code that compiles, and may not do what it did.
  void warn(clang::SourceLocation location, std::string message, std::string advice);
  [[nodiscard]] const std::vector<Problem>& silentProblems() const { return silent_; }

 private:
  friend class Patch;

  const char* rule_ = "";
  std::vector<Problem> silent_;
};

// Builds one Repair. If any of its places cannot be edited, it is not proposed.
class Patch {
 public:
  // `note` tells the user, at `site`, what was changed and why.
  Patch(RepairContext& context, clang::SourceLocation site, const llvm::Twine& note);

  Patch& insert(clang::SourceLocation before, const llvm::Twine& text);
  Patch& replace(clang::SourceRange tokens, const llvm::Twine& text);
  Patch& replace(const std::optional<Span>& span, const llvm::Twine& text);
  Patch& wrap(clang::SourceRange tokens, const llvm::Twine& open, const llvm::Twine& close = ")");
  // Adds lines to the top of the file in which the location is expanded.
  Patch& open(clang::SourceLocation location, const llvm::Twine& lines);
  // In every file. Each one that mentions the name then opens with `declaration`.
  Patch& rename(llvm::StringRef from, const llvm::Twine& to, const llvm::Twine& declaration = "");
  // The error misled Clang, so the repairs of others wait for the next parse. So does a rename.
  Patch& comesFirst();
  // An error that remains in these tokens takes the repair back.
  Patch& answerFor(clang::SourceRange tokens);

  // These return whether it could be proposed.
  bool propose(Diagnosis& error);
  // For code that Clang accepts with another meaning, which `message` describes. Further proposals
  // at one site are alternatives.
  bool proposeUnasked(const llvm::Twine& message, const llvm::Twine& advice);

 private:
  void add(const Span& span, std::string text, int64_t order = 0);

  RepairContext& context_;
  Repair repair_;
  bool isSound_ = true;
};

}  // namespace hipify::ast::worker
