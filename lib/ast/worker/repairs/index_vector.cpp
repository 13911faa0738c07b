// threadIdx and its kin as whole values, and conversions between uint3 and dim3.
//
// In CUDA, threadIdx and blockIdx are a uint3 and the others a dim3, and these two convert into
// each other. In HIP each variable has an empty type of its own, whose members ask the hardware.
#include <clang/AST/ExprCXX.h>

#include "ast/worker/repair/conversions.h"

namespace hipify::ast::worker {
namespace {

using namespace clang;

const char* cudaTypeOf(RepairContext& context, const DeclRefExpr& name) {
  const auto* variable = dyn_cast<VarDecl>(name.getDecl());
  if (variable == nullptr || !variable->isFileVarDecl() || context.isOwn(variable)) return nullptr;
  if (llvm::is_contained({"threadIdx", "blockIdx"}, variable->getName())) return "uint3";
  return llvm::is_contained({"blockDim", "gridDim"}, variable->getName()) ? "dim3" : nullptr;
}

void giveBuiltInsTheirTypes(RepairContext& context) {
  llvm::DenseSet<SourceLocation> settled;
  for (const Expr* expr : context.own.expressions) {
    const Expr* base = nullptr;
    if (const auto* property = dyn_cast<MSPropertyRefExpr>(expr)) base = property->getBaseExpr();
    if (const auto* member = dyn_cast<MemberExpr>(expr)) base = member->getBase();
    if (const auto* opaque = dyn_cast_or_null<OpaqueValueExpr>(base))
      base = opaque->getSourceExpr();
    if (base != nullptr) settled.insert(base->IgnoreParenImpCasts()->getExprLoc());
  }
  for (const Expr* expr : context.own.expressions) {
    const auto* name = dyn_cast<DeclRefExpr>(expr);
    const char* type = name != nullptr ? cudaTypeOf(context, *name) : nullptr;
    if (type == nullptr || !settled.insert(name->getLocation()).second) continue;
    const std::string open = std::string("hipify_compat::xyz<") + type + ">(";
    const std::optional<Span> span = context.sources.written(name->getSourceRange());
    if (!span || context.sources.textOf({span->file, 0, span->begin}).ends_with(open) ||
        context.sources.textOf({span->file, span->end, INT32_MAX}).ltrim().starts_with("."))
      continue;
    const std::string what =
        "'" + name->getDecl()->getNameAsString() + "' is a " + type + " in CUDA";
    Patch(context, name->getLocation(), what + ", and is now made one")
        .wrap(name->getSourceRange(), open)
        .proposeUnasked(what + ", and no value in the target", "use its x, y and z");
  }
}

bool isNamed(RepairContext& context, QualType type, StringRef name) {
  const auto found = context.ast.getTranslationUnitDecl()->lookup(&context.ast.Idents.get(name));
  const auto* decl = found.find_first<TypeDecl>();
  return decl != nullptr &&
         context.ast.hasSameUnqualifiedType(type, context.ast.getTypeDeclType(decl));
}

}  // namespace

void repairIndexVector(RepairContext& context) {
  giveBuiltInsTheirTypes(context);
  bridgeConversions(context, [&](const Conversion& one, Diagnosis&) -> std::optional<Wrapper> {
    for (const auto& [from, to] : {std::pair("uint3", "dim3"), std::pair("dim3", "uint3")}) {
      if (isNamed(context, one.from, from) && isNamed(context, one.to, to)) {
        return Wrapper{
            std::string("hipify_compat::xyz<") + to + ">(",
            "the target does not convert between uint3 and dim3, so that is written out"};
      }
    }
    return std::nullopt;
  });
}

}  // namespace hipify::ast::worker
