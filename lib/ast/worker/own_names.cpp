// For each mention of a name that the tables would rename: is it CUDA's, or the project's own?
#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>
#include <clang/Lex/HeaderSearch.h>
#include <clang/Lex/Preprocessor.h>

#include "ast/worker/unit.h"

namespace hipify::ast::worker {
namespace {

using namespace clang;

class NameFinder {
 public:
  explicit NameFinder(Unit& unit) : unit_(unit), manager_(unit.sources.manager()) {
    names_.insert(unit.setup.names.begin(), unit.setup.names.end());
  }

  void declaration(const NamedDecl& decl) {
    if (const auto* import = dyn_cast<UsingDecl>(&decl)) {
      const std::vector<const NamedDecl*> targets(import->shadow_begin(), import->shadow_end());
      mention(decl.getDeclName(), decl.getLocation(), targets);
    } else if (isa<ValueDecl>(decl) && !decl.isImplicit()) {
      mention(decl.getDeclName(), decl.getLocation(), {&decl});
    }
  }

  void expression(const Expr& expr) {
    if (const auto* name = dyn_cast<DeclRefExpr>(&expr)) {
      mention(name->getDecl()->getDeclName(), name->getLocation(), {name->getDecl()});
    } else if (const auto* member = dyn_cast<MemberExpr>(&expr)) {
      const ValueDecl* decl = member->getMemberDecl();
      mention(decl->getDeclName(), member->getMemberLoc(), {decl});
    } else if (const auto* set = dyn_cast<OverloadExpr>(&expr)) {
      const std::vector<const NamedDecl*> targets(set->decls_begin(), set->decls_end());
      mention(set->getName(), set->getNameLoc(), targets);
    }
  }

  void initializer(const CXXCtorInitializer& initializer) {
    if (const FieldDecl* field = initializer.getAnyMember()) {
      mention(field->getDeclName(), initializer.getMemberLocation(), {field});
    }
  }

  // A type's name, or an error: with no toolkit, that is all that a CUDA name leaves.
  void notAValue(SourceLocation location) {
    if (location.isInvalid()) return;
    const std::optional<Span> span = unit_.sources.spelling(location);
    if (!span || mentioned_.contains(location)) return;
    const StringRef text(manager_.getCharacterData(location), span->end - span->begin);
    if (names_.contains(text)) unit_.response.names.push_back({.span = *span});
  }

 private:
  void mention(DeclarationName name, SourceLocation location, ArrayRef<const NamedDecl*> targets) {
    const IdentifierInfo* identifier = name.getAsIdentifierInfo();
    if (!identifier || !names_.contains(identifier->getName())) return;
    const std::optional<Span> span = unit_.sources.spelling(location);
    if (!span) return;
    mentioned_.insert(location);
    NameUse use{.span = *span};
    bool foreign = false;
    for (const NamedDecl* target : targets) {
      const NamedDecl* decl = target->getUnderlyingDecl();
      if (const FunctionDecl* function = decl->getAsFunction()) decl = function;
      // A global that a call cannot use is an overload of one of CUDA's that is not declared.
      const bool fails = isGlobal(*decl) && unit_.errors.contains(location);
      const bool declaredHere = unit_.sources.isOwn(decl->getLocation());
      foreign = foreign || !declaredHere || fails || !isOwn(*decl);
      // One that redeclares CUDA's is named, so that it is renamed in every unit alike.
      if (!declaredHere || (fails && location != decl->getLocation())) continue;
      const auto* function = dyn_cast<FunctionDecl>(decl->getDeclContext());
      const bool local = function != nullptr || isa<ParmVarDecl>(decl);
      use.entity = local ? manager_.getSpellingLoc(decl->getLocation()).printToString(manager_)
                         : entityName(*decl);
      if (local) {
        use.reach =
            (function ? unit_.sources.covering(function->getSourceRange()) : span).value_or(*span);
      }
      use.proves = use.proves || !isGlobal(*decl) || isPlainDefinition(*decl);
    }
    use.ambiguous = foreign && !use.entity.empty();
    unit_.response.names.push_back(std::move(use));
  }

  // The same for a template's member and its instantiations.
  static std::string entityName(const NamedDecl& decl) {
    std::string name = decl.getNameAsString();
    for (const DeclContext* scope = decl.getDeclContext(); scope; scope = scope->getParent()) {
      if (const auto* named = dyn_cast<NamedDecl>(scope)) {
        name = named->getNameAsString() + "::" + name;
      }
    }
    return name;
  }

  static bool isGlobal(const NamedDecl& decl) {
    return !isa<ParmVarDecl>(decl) &&
           decl.getDeclContext()->getRedeclContext()->isTranslationUnit();
  }

  bool isOwn(const NamedDecl& decl) {
    const auto* function = dyn_cast<FunctionDecl>(&decl);
    const auto* variable = dyn_cast<VarDecl>(&decl);
    if ((function && function->isExternC()) || (variable && variable->isExternC())) return false;
    if (decl.isInvalidDecl() && isGlobal(decl) && unit_.errors.contains(decl.getLocation())) {
      return false;  // It conflicts with CUDA's.
    }
    if (const auto* method = dyn_cast<CXXMethodDecl>(&decl)) {
      for (const CXXMethodDecl* base : method->overridden_methods()) {
        if (!isOwn(*base)) return false;
      }
    }
    return unit_.sources.isOwn(decl.getCanonicalDecl()->getLocation());
  }

  // A global that is only declared, or defined under an #if, may stand in for CUDA's own.
  bool isPlainDefinition(const NamedDecl& decl) {
    const auto* function = dyn_cast<FunctionDecl>(&decl);
    const auto* variable = dyn_cast<VarDecl>(&decl);
    if (function && !function->isThisDeclarationADefinition()) return false;
    if (variable && variable->isThisDeclarationADefinition() == VarDecl::DeclarationOnly) {
      return false;
    }
    for (SourceLocation at = manager_.getExpansionLoc(decl.getLocation()); at.isValid();
         at = manager_.getIncludeLoc(manager_.getFileID(at))) {
      if (conditionalsAround(at) > (hasIncludeGuard(manager_.getFileID(at)) ? 1 : 0)) return false;
    }
    return true;
  }

  [[nodiscard]] ptrdiff_t conditionalsAround(SourceLocation location) const {
    return llvm::count_if(unit_.conditionals, [&](SourceRange range) {
      return range.getBegin() < location && location < range.getEnd();
    });
  }

  [[nodiscard]] bool hasIncludeGuard(FileID file) const {
    const OptionalFileEntryRef entry = manager_.getFileEntryRefForID(file);
    HeaderSearch& headers = unit_.sources.preprocessor().getHeaderSearchInfo();
    return entry && headers.getFileInfo(*entry).getControllingMacro(headers.getExternalLookup());
  }

  Unit& unit_;
  const SourceManager& manager_;
  llvm::StringSet<> names_;
  llvm::DenseSet<SourceLocation> mentioned_;
};

}  // namespace

void findOwnNames(Unit& unit) {
  if (unit.setup.names.empty()) return;
  NameFinder finder(unit);
  for (const NamedDecl* decl : unit.facts.declarations) finder.declaration(*decl);
  for (const Node& node : unit.facts.nodes) finder.expression(*node.expr);
  for (const CXXCtorInitializer* one : unit.facts.initializers) finder.initializer(*one);
  for (const SourceLocation location : unit.errors) finder.notAValue(location);
  for (const SourceLocation location : unit.facts.typeNames) finder.notAValue(location);
}

}  // namespace hipify::ast::worker
