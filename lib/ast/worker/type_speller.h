// Writes a type so that it means the same at a given place in the code.
#pragma once

#include <map>
#include <optional>
#include <string>

#include <clang/AST/Decl.h>

#include "ast/worker/scopes.h"
#include "ast/worker/unit.h"

namespace hipify::ast::worker {

// Clang turns a type that it does not know into `int`. False for a type that may hide one.
bool isTrusted(clang::QualType type);

// What a kernel's template parameter stands for at a launch.
struct Binding {
  std::string text;
  bool mayBePointer = false;  // `const` must then follow it.
};
using Bindings = std::map<const clang::NamedDecl*, Binding>;

class TypeSpeller {
 public:
  using Spelling = std::optional<std::string>;
  enum class Aliases : char { Keep, Resolve };

  // `scope` is where `location` lies; null if that is not known.
  TypeSpeller(Unit& unit, Scopes& scopes, const clang::DeclContext* scope,
              clang::SourceLocation location, Aliases aliases, Bindings bindings = {})
      : context_(unit.context),
        sources_(unit.sources),
        scopes_(scopes),
        scope_(scope),
        location_(location),
        aliases_(aliases),
        bindings_(std::move(bindings)) {}

  // Nothing if the type has no name there.
  [[nodiscard]] Spelling spell(clang::QualType type) const;

  // A parameter's type by the name of the macro that it is declared with, as in `REAL* p`.
  [[nodiscard]] Spelling spellByMacro(const clang::ParmVarDecl& parameter) const;

 private:
  [[nodiscard]] Spelling spellUnqualified(const clang::Type& type) const;
  [[nodiscard]] Spelling spellTag(const clang::TagDecl& tag) const;
  [[nodiscard]] Spelling spellDependentName(const clang::DependentNameType& type) const;
  [[nodiscard]] Spelling spellFunctionPointer(const clang::FunctionProtoType& function) const;
  [[nodiscard]] Spelling spellTemplate(const clang::NamedDecl* pattern,
                                       llvm::ArrayRef<clang::TemplateArgument> arguments) const;
  [[nodiscard]] Spelling spellArgument(const clang::TemplateArgument& argument) const;
  [[nodiscard]] Spelling spellParameter(const clang::NamedDecl* parameter) const;
  [[nodiscard]] Spelling spellName(const clang::NamedDecl& decl) const;
  [[nodiscard]] bool mayBePointer(clang::QualType type) const;

  clang::ASTContext& context_;
  Sources& sources_;
  Scopes& scopes_;
  const clang::DeclContext* scope_;
  clang::SourceLocation location_;
  Aliases aliases_;
  Bindings bindings_;
};

}  // namespace hipify::ast::worker
