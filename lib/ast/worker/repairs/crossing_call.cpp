// A call of the project's own function from the side that it was not declared for.
//
// nvcc lets such a call by in templates, in inline functions that go unused, and for members that
// are `= default`. The callee is declared for both sides, unless its body then has errors.
#include "ast/worker/repair/sides.h"

namespace hipify::ast::worker {
namespace {

using namespace clang;

void declareForBothSides(RepairContext& context, Diagnosis& error, SourceLocation name) {
  const auto* callee = dyn_cast_or_null<FunctionDecl>(context.declarationAt(name));
  const FunctionDecl* definition = callee != nullptr ? callee->getDefinition() : nullptr;
  if (definition == nullptr || writtenSides(*callee).kernel) return;
  const Sides both{.host = true, .device = true};
  if (writtenSides(*callee) == both) return;
  Patch patch(context, definition->getLocation(),
              "'" + callee->getNameAsString() +
                  "' is called from both the host and the device, and is now declared for both");
  for (const FunctionDecl* one : callee->redecls()) widen(context, patch, *one, both);
  patch.answerFor(definition->getSourceRange()).propose(error);
}

}  // namespace

void repairCrossingCall(RepairContext& context) {
  for (Diagnosis& error : context.errors) {
    if (error.is(diag::err_ref_bad_target, diag::err_ref_bad_target_global_initializer) &&
        !error.decls.empty())
      declareForBothSides(context, error, error.decls[0]->getLocation());
    std::vector<SourceLocation> candidates;
    for (const Diagnosis& note : error.notes) {
      if (note.is(diag::note_ovl_candidate_bad_target) && context.sources.isOwn(note.location))
        candidates.push_back(note.location);
    }
    // Of several overloads, the wrong one must not be the only one that fits.
    if (candidates.size() == 1) declareForBothSides(context, error, candidates[0]);
  }
}

}  // namespace hipify::ast::worker
