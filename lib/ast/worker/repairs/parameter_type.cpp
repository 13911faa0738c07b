// An argument that CUDA's function takes as it is, and the target's only with a cast that changes
// no bits.
#include "ast/worker/repair/conversions.h"

namespace hipify::ast::worker {
namespace {

using namespace clang;

bool haveSameBits(const ASTContext& ast, QualType a, QualType b) {
  return a->isIntegerType() && b->isIntegerType() && ast.getTypeSize(a) == ast.getTypeSize(b) &&
         !(a->isEnumeralType() && b->isEnumeralType());
}

const char* castFor(ASTContext& ast, QualType from, QualType to) {
  // The constants of two enumerations need not agree.
  if (to->isEnumeralType())
    return from->isIntegerType() && !from->isEnumeralType() ? "static_cast" : nullptr;
  if (!to->isPointerType()) return nullptr;
  const QualType wanted = to->getPointeeType();
  if (from->isFunctionType() || from->isFunctionPointerType())
    return wanted->isVoidType() ? "reinterpret_cast" : nullptr;
  if (from->isArrayType()) from = ast.getArrayDecayedType(from);
  if (!from->isPointerType()) return nullptr;
  const QualType given = from->getPointeeType();
  if (ast.hasSimilarType(from, to)) return "const_cast";
  const bool isOutput = wanted->isVoidPointerType() && given->isPointerType();
  return isOutput || wanted->isVoidType() || haveSameBits(ast, given, wanted) ? "" : nullptr;
}

}  // namespace

void repairParameterType(RepairContext& context) {
  bridgeConversions(context, [&](const Conversion& one, Diagnosis&) -> std::optional<Wrapper> {
    const char* cast = one.isForToolkit ? castFor(context.ast, one.from, one.to) : nullptr;
    if (cast == nullptr) return std::nullopt;
    const std::string type = context.spell(one.to);
    return Wrapper{*cast == '\0' ? "(" + type + ")(" : cast + ("<" + type + ">("),
                   "the target's function takes '" + type + "' here, so the argument is cast"};
  });
}

}  // namespace hipify::ast::worker
