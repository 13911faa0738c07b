// A `case` label that jumps past `int n = 1;`, of which nvcc only warns in device code. A jump may
// pass a declaration with no value, so the value becomes an assignment.
#include "ast/worker/repair/context.h"

namespace hipify::ast::worker {

void repairSkippedInitializer(RepairContext& context) {
  using namespace clang;
  for (Diagnosis& error : context.errors) {
    if (!error.is(diag::err_switch_into_protected_scope)) continue;
    error.advice = "put braces around the statements of the case above";
    Patch patch(context, error.location, "a declaration that this label skips is split in two");
    for (const Diagnosis& note : error.notes) {
      if (!note.is(diag::note_protected_by_variable_init)) continue;
      const auto* variable = dyn_cast_or_null<VarDecl>(context.declarationAt(note.location));
      const auto sharesStatement = [&](const NamedDecl* other) {
        return other != variable && other->getBeginLoc() == variable->getBeginLoc();
      };
      if (variable == nullptr || variable->getInitStyle() != VarDecl::CInit ||
          !variable->getType()->isScalarType() || variable->getType().isConstQualified() ||
          variable->getType()->getContainedAutoType() != nullptr ||
          llvm::any_of(context.own.declarations, sharesStatement)) {
        patch.replace(std::nullopt, "");
        continue;
      }
      patch.wrap(variable->getLocation(), "", "; " + variable->getName());
    }
    patch.propose(error);
  }
}

}  // namespace hipify::ast::worker
