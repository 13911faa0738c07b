// Name lookup after the parse, when Clang's own scopes are gone. It errs toward finding a name:
// blocks that have already ended count too.
#pragma once

#include <map>
#include <vector>

#include <clang/AST/Decl.h>

namespace hipify::ast::worker {

bool isSameEntity(const clang::NamedDecl* found, const clang::NamedDecl& wanted);

class Scopes {
 public:
  // Searches the functions, classes and namespaces around `location`, short of the global one.
  const clang::NamedDecl* findInner(const clang::DeclContext* scope, clang::SourceLocation location,
                                    clang::DeclarationName name);

  // Whether `using namespace` brings in something else of the same name.
  bool usingDirectiveOffers(const clang::DeclContext* scope, const clang::NamedDecl& decl);

 private:
  using Declarations = std::vector<const clang::NamedDecl*>;

  llvm::ArrayRef<const clang::NamedDecl*> locals(const clang::FunctionDecl& function,
                                                 clang::DeclarationName name);

  std::map<const clang::FunctionDecl*, llvm::DenseMap<clang::DeclarationName, Declarations>>
      locals_;
};

}  // namespace hipify::ast::worker
