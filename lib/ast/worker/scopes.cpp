#include "ast/worker/scopes.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/Basic/SourceManager.h>

#include "ast/worker/clang_compat.h"

namespace hipify::ast::worker {
namespace {

using namespace clang;

const NamedDecl* findInClass(const CXXRecordDecl* record, DeclarationName name) {
  if (!record || !record->hasDefinition()) return nullptr;
  for (const NamedDecl* member : record->lookup(name)) {
    if (!member->isImplicit()) return member;
  }
  for (const CXXBaseSpecifier& base : record->bases()) {
    const CXXRecordDecl* parent = base.getType()->getAsCXXRecordDecl();
    if (const NamedDecl* found = parent == record ? nullptr : findInClass(parent, name)) {
      return found;
    }
  }
  return nullptr;
}

const NamedDecl* findTemplateParameter(const Decl& decl, DeclarationName name) {
  llvm::SmallVector<const TemplateParameterList*> lists{decl.getDescribedTemplateParams()};
  if (const auto* member = dyn_cast<DeclaratorDecl>(&decl)) addOuterParameterLists(*member, lists);
  for (const TemplateParameterList* list : lists) {
    for (const NamedDecl* parameter : list ? list->asArray() : ArrayRef<const NamedDecl*>()) {
      if (parameter->getDeclName() == name) return parameter;
    }
  }
  return nullptr;
}

}  // namespace

bool isSameEntity(const NamedDecl* found, const NamedDecl& wanted) {
  return found && found->getUnderlyingDecl()->getCanonicalDecl() == wanted.getCanonicalDecl();
}

ArrayRef<const NamedDecl*> Scopes::locals(const FunctionDecl& function, DeclarationName name) {
  const auto [known, isNew] = locals_.try_emplace(&function);
  auto& byName = known->second;
  if (isNew) {
    for (const ParmVarDecl* one : function.parameters()) byName[one->getDeclName()].push_back(one);
    for (const Decl* local : function.noload_decls()) {
      const auto* named = dyn_cast<NamedDecl>(local);
      if (named && !isa<ParmVarDecl>(named)) byName[named->getDeclName()].push_back(named);
    }
  }
  const auto found = byName.find(name);
  return found == byName.end() ? ArrayRef<const NamedDecl*>() : ArrayRef(found->second);
}

const NamedDecl* Scopes::findInner(const DeclContext* scope, SourceLocation location,
                                   DeclarationName name) {
  for (; scope && !scope->isTranslationUnit(); scope = scope->getParent()) {
    const NamedDecl* found = nullptr;
    if (const auto* function = dyn_cast<FunctionDecl>(scope)) {
      const SourceManager& manager = function->getASTContext().getSourceManager();
      const auto all = locals(*function, name);
      const auto* later = llvm::partition_point(all, [&](const NamedDecl* local) {
        return manager.isBeforeInTranslationUnit(local->getLocation(), location);
      });
      found = later == all.begin() ? nullptr : later[-1];
    } else if (const auto* record = dyn_cast<CXXRecordDecl>(scope)) {
      found = findInClass(record, name);
    } else if (const auto* space = dyn_cast<NamespaceDecl>(scope)) {
      for (; space && !found; space = space->getAnonymousNamespace()) {
        if (!space->lookup(name).empty()) found = space->lookup(name).front();
      }
    }
    if (!found) found = findTemplateParameter(*cast<Decl>(scope), name);
    if (found) return found;
  }
  return nullptr;
}

bool Scopes::usingDirectiveOffers(const DeclContext* scope, const NamedDecl& decl) {
  const auto offers = [&](const NamedDecl* directive) {
    const NamespaceDecl* space = cast<UsingDirectiveDecl>(directive)->getNominatedNamespace();
    return space && llvm::any_of(space->lookup(decl.getDeclName()), [&](const NamedDecl* other) {
             return !isSameEntity(other, decl);
           });
  };
  for (; scope; scope = scope->getParent()) {
    if (scope->isFileContext() && llvm::any_of(scope->using_directives(), offers)) return true;
    const auto* function = dyn_cast<FunctionDecl>(scope);
    if (function &&
        llvm::any_of(locals(*function, DeclarationName::getUsingDirectiveName()), offers)) {
      return true;
    }
  }
  return false;
}

}  // namespace hipify::ast::worker
