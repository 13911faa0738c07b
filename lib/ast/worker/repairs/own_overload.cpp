// The project's own operators, atomics and math functions, where the target has them too.
//
// CUDA has no such function, so the project's is the one that its calls mean. It is marked as the
// overload to prefer, which also lets it stand beside an equal one.
#include <clang/AST/Attr.h>

#include "ast/worker/repair/context.h"

namespace hipify::ast::worker {
namespace {

using namespace clang;

bool haveSameParameters(const ASTContext& ast, const FunctionDecl& a, const FunctionDecl& b) {
  const auto isSame = [&](const ParmVarDecl* x, const ParmVarDecl* y) {
    return ast.hasSameUnqualifiedType(x->getType(), y->getType());
  };
  return std::ranges::equal(a.parameters(), b.parameters(), isSame);
}

void prefer(RepairContext& context, Diagnosis& error, SourceLocation name) {
  const auto* function = dyn_cast_or_null<FunctionDecl>(context.declarationAt(name));
  if (function == nullptr || function->hasAttr<EnableIfAttr>() || isa<CXXConstructorDecl>(function))
    return;
  Patch patch(context, name,
              "the target has a '" + function->getNameAsString() + "' too; this one is preferred");
  // Its earlier declarations may have passed for the target's.
  for (const NamedDecl* decl : context.own.declarations) {
    const auto* other = dyn_cast<FunctionDecl>(decl);
    if (other == nullptr || other->getDeclName() != function->getDeclName() ||
        other->hasAttr<EnableIfAttr>() ||
        !other->getDeclContext()->getRedeclContext()->Equals(
            function->getDeclContext()->getRedeclContext()) ||
        !haveSameParameters(context.ast, *other, *function))
      continue;
    patch.insert(
        other->getQualifier() ? other->getQualifierLoc().getBeginLoc() : other->getLocation(),
        "HIPIFY_PREFER ");
  }
  patch.propose(error);
}

/// In `file >> vector`, the target's shift fits the stream better than a parameter of its base
/// class does, which no attribute outweighs.
bool convertStream(RepairContext& context, Diagnosis& error, SourceLocation name) {
  const auto* function = dyn_cast_or_null<FunctionDecl>(context.declarationAt(name));
  if (function == nullptr || function->getOverloadedOperator() != OO_GreaterGreater ||
      function->getNumParams() != 2 || error.types.empty() || error.ranges.empty())
    return false;
  const QualType stream = function->getParamDecl(0)->getType();
  const CXXRecordDecl* base = stream.getNonReferenceType()->getAsCXXRecordDecl();
  const CXXRecordDecl* given = error.types[0]->getAsCXXRecordDecl();
  return stream->isLValueReferenceType() && base != nullptr && given != nullptr &&
         given->hasDefinition() && given->isDerivedFrom(base) &&
         Patch(context, error.location,
               "the target has a '>>' for vectors too; the cast picks yours")
             .wrap(error.ranges[0], "static_cast<" + context.spell(stream) + "&>(")
             .propose(error);
}

}  // namespace

void repairOwnOverload(RepairContext& context) {
  for (Diagnosis& error : context.errors) {
    std::vector<SourceLocation> own;
    bool meetsTarget = false;
    const bool isAmbiguous =
        error.is(diag::err_ovl_ambiguous_oper_binary, diag::err_ovl_ambiguous_call,
                 diag::err_ovl_ambiguous_oper_unary);
    if (!isAmbiguous && context.sources.isOwn(error.location)) own.push_back(error.location);
    if (!isAmbiguous && own.empty()) meetsTarget = true;
    for (const Diagnosis& note : error.notes) {
      if (!(isAmbiguous ? note.is(diag::note_ovl_candidate) : note.pointsToEarlierDeclaration()))
        continue;
      if (context.sources.isOwn(note.location)) {
        own.push_back(note.location);
      } else {
        meetsTarget = true;
      }
    }
    if (meetsTarget && own.size() == 1 && !convertStream(context, error, own[0]))
      prefer(context, error, own[0]);
  }
}

}  // namespace hipify::ast::worker
