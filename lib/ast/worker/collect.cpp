#include <clang/AST/ASTContext.h>
#include <clang/AST/RecursiveASTVisitor.h>
#include <llvm/Support/SaveAndRestore.h>

#include "ast/worker/unit.h"

namespace hipify::ast::worker {
namespace {

using namespace clang;

class Collector : public RecursiveASTVisitor<Collector> {
 public:
  Collector(Sources& sources, Facts& facts) : sources_(sources), facts_(facts) {}

  static bool shouldVisitTemplateInstantiations() { return true; }
  static bool shouldVisitLambdaBody() { return false; }  // See traverseLambda.

  bool TraverseDecl(Decl* decl) {
    if (!decl || !sources_.isOwn(decl->getLocation())) return true;
    auto* function = dyn_cast<FunctionDecl>(decl);
    if (!function) return RecursiveASTVisitor::TraverseDecl(decl);
    const llvm::SaveAndRestore inFunction(function_, function);
    const llvm::SaveAndRestore inCopy(instantiated_,
                                      instantiated_ || function->isTemplateInstantiation());
    RecursiveASTVisitor::TraverseDecl(decl);
    traverseLocals(*function);
    return true;
  }

  bool TraverseConstructorInitializer(CXXCtorInitializer* initializer) {
    if (initializer->isWritten()) facts_.initializers.push_back(initializer);
    return RecursiveASTVisitor::TraverseConstructorInitializer(initializer);
  }

  bool VisitNamedDecl(NamedDecl* decl) {
    if (!instantiated_) facts_.declarations.push_back(decl);
    return true;
  }

  bool VisitTypeLoc(TypeLoc type) {
    if (type.getAs<TypedefTypeLoc>() || type.getAs<TagTypeLoc>())
      facts_.typeNames.push_back(type.getEndLoc());  // It may begin with a qualifier.
    return true;
  }

  bool VisitExpr(Expr* expr) {
    if (isa<CallExpr, RecoveryExpr, DeclRefExpr, OverloadExpr, MemberExpr, CXXConstructExpr>(
            expr)) {
      facts_.nodes.push_back({expr, function_, instantiated_});
    } else if (auto* lambda = dyn_cast<LambdaExpr>(expr)) {
      traverseLambda(*lambda->getLambdaClass());
    }
    return true;
  }

 private:
  // A function keeps its declarations even where an error cost it the statements that held them.
  void traverseLocals(const FunctionDecl& function) {
    for (Decl* local : function.noload_decls()) {
      const auto* alias = dyn_cast<TypedefNameDecl>(local);
      if (alias && !instantiated_ && alias->getName().starts_with(kProbePrefix)) {
        facts_.probes.try_emplace(alias->getName(), alias);
      }
      const auto* record = dyn_cast<CXXRecordDecl>(local);
      if (record && record->isLambda()) traverseLambda(*record);
    }
  }

  void traverseLambda(const CXXRecordDecl& closure) {
    if (!lambdas_.insert(&closure).second) return;
    for (Decl* member : closure.noload_decls()) {
      const FunctionDecl* call = member->getAsFunction();
      if (!call || call->getOverloadedOperator() != OO_Call) continue;
      traverseBody(*call);
      if (const auto* generic = dyn_cast<FunctionTemplateDecl>(member)) {
        const llvm::SaveAndRestore inCopy(instantiated_, true);
        for (const FunctionDecl* copy : generic->specializations()) traverseBody(*copy);
      }
    }
  }

  void traverseBody(const FunctionDecl& call) {
    for (ParmVarDecl* parameter : call.parameters()) TraverseDecl(parameter);
    TraverseStmt(call.getBody());
    traverseLocals(call);
  }

  Sources& sources_;
  Facts& facts_;
  FunctionDecl* function_ = nullptr;
  bool instantiated_ = false;
  llvm::DenseSet<const CXXRecordDecl*> lambdas_;
};

}  // namespace

Facts collectFacts(ASTContext& context, Sources& sources) {
  Facts facts;
  Collector collector(sources, facts);
  // Loading the precompiled header's declarations would cost more than the parse.
  for (Decl* decl : context.getTranslationUnitDecl()->noload_decls()) collector.TraverseDecl(decl);
  return facts;
}

std::optional<Call> asLibraryCall(const Expr& expr, Sources& sources) {
  std::vector<const Expr*> parts;
  if (const auto* call = dyn_cast<CallExpr>(&expr)) {
    parts.push_back(call->getCallee());
    llvm::append_range(parts, call->arguments());
  } else if (const auto* broken = dyn_cast<RecoveryExpr>(&expr)) {
    llvm::append_range(parts, broken->subExpressions());
  }
  if (parts.empty()) return std::nullopt;
  const Expr* callee = parts.front()->IgnoreParenImpCasts();
  const auto isOwn = [&](const NamedDecl* decl) {
    return sources.isOwn(decl->getCanonicalDecl()->getLocation());
  };
  DeclarationNameInfo name;
  if (const auto* one = dyn_cast<DeclRefExpr>(callee); one && !isOwn(one->getDecl())) {
    name = one->getNameInfo();
  } else if (const auto* set = dyn_cast<UnresolvedLookupExpr>(callee)) {
    if (llvm::none_of(set->decls(), isOwn)) name = set->getNameInfo();
  }
  const IdentifierInfo* identifier = name.getName().getAsIdentifierInfo();
  if (!identifier) return std::nullopt;
  return Call{identifier->getName(), name.getLoc(), {parts.begin() + 1, parts.end()}};
}

void remark(Unit& unit, const char* rule, SourceLocation location, const llvm::Twine& message) {
  if (const std::optional<Span> span = unit.sources.place(location)) {
    unit.response.remarks.push_back({rule, *span, message.str()});
  }
}

bool runsOnlyOnDevice(const FunctionDecl* function) {
  return function && (function->hasAttr<CUDAGlobalAttr>() ||
                      (function->hasAttr<CUDADeviceAttr>() && !function->hasAttr<CUDAHostAttr>()));
}

}  // namespace hipify::ast::worker
