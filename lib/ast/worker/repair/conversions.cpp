#include "ast/worker/repair/conversions.h"

#include <clang/AST/DeclTemplate.h>

namespace hipify::ast::worker {
namespace {

using namespace clang;

const FunctionDecl* candidateAt(const Expr& callee, SourceLocation name) {
  if (const auto* one = dyn_cast<DeclRefExpr>(&callee)) return one->getDecl()->getAsFunction();
  const auto* set = dyn_cast<OverloadExpr>(&callee);
  if (set == nullptr) return nullptr;
  for (const NamedDecl* decl : set->decls()) {
    const FunctionDecl* function = decl->getUnderlyingDecl()->getAsFunction();
    if (function != nullptr && function->getLocation() == name) return function;
  }
  return nullptr;
}

bool isToolkits(RepairContext& context, const FunctionDecl* function) {
  if (function == nullptr || function->getIdentifier() == nullptr || context.isOwn(function))
    return false;
  return llvm::any_of(context.rules.toolkitPrefixes,
                      [&](StringRef prefix) { return function->getName().starts_with(prefix); });
}

std::vector<Conversion> ofCandidates(RepairContext& context, const Diagnosis& error) {
  std::vector<SourceRange> arguments;
  const std::optional<WrittenCall> call = error.is(diag::err_ovl_no_viable_function_in_init)
                                              ? std::nullopt
                                              : context.callAt(error.location);
  if (error.is(diag::err_ovl_no_viable_oper)) {
    if (error.ranges.size() == 2) arguments = {error.ranges[1]};
  } else if (call || !error.ranges.empty()) {
    for (const Expr* one : call ? call->arguments : context.argumentsAt(error.ranges[0]))
      arguments.push_back(one->getSourceRange());
  }
  std::vector<Conversion> found;
  for (const Diagnosis& note : error.notes) {
    const bool dropsConst = note.is(diag::note_ovl_candidate_bad_cvr);
    if (!dropsConst &&
        !note.is(diag::note_ovl_candidate_bad_conv, diag::note_ovl_candidate_bad_conv_incomplete))
      continue;
    // Two numbers say what kind of function it is, and the third is a qualifier or "the object".
    if (note.numbers.size() < 4 || note.types.empty() || (!dropsConst && note.numbers[2] != 0))
      continue;
    const size_t index = note.numbers[3] - 1;
    const FunctionDecl* candidate = call ? candidateAt(*call->callee, note.location) : nullptr;
    QualType to = note.types.back();
    if (dropsConst && candidate != nullptr && index < candidate->getNumParams())
      to = candidate->getParamDecl(index)->getType();
    if (index < arguments.size() && !to->isDependentType()) {
      found.push_back({arguments[index], note.types[0], to.getNonReferenceType(),
                       isToolkits(context, candidate)});
    }
  }
  return found;
}

}  // namespace

std::vector<Conversion> missingConversions(RepairContext& context, const Diagnosis& error) {
  if (error.is(diag::err_ovl_no_viable_function_in_call, diag::err_ovl_no_viable_function_in_init,
               diag::err_ovl_no_viable_member_function_in_call, diag::err_ovl_no_viable_oper,
               diag::err_ovl_no_viable_object_call))
    return ofCandidates(context, error);
  if (error.types.size() < 2 || error.ranges.empty()) return {};
  const QualType first = error.types[0].getNonReferenceType();
  const QualType second = error.types[1].getNonReferenceType();
  if (error.is(diag::err_init_conversion_failed, diag::err_typecheck_convert_incompatible,
               diag::err_typecheck_convert_int_pointer, diag::err_typecheck_convert_pointer_int,
               diag::err_reference_bind_failed))
    return {{error.ranges[0], second, first}};
  if (error.is(diag::err_typecheck_nonviable_condition)) return {{error.ranges[0], first, second}};
  if (error.is(diag::err_bad_cxx_cast_generic, diag::err_bad_cxx_cast_qualifiers_away,
               diag::err_bad_reinterpret_cast_small_int,
               diag::err_bad_static_cast_pointer_nonpointer,
               diag::err_ovl_no_viable_conversion_in_cast) &&
      error.ranges.size() > 1)
    return {{.value = error.ranges[1], .from = first, .to = second, .isCast = true}};
  return {};
}

void bridgeConversions(
    RepairContext& context,
    llvm::function_ref<std::optional<Wrapper>(const Conversion&, Diagnosis&)> bridge) {
  for (Diagnosis& error : context.errors) {
    std::optional<std::pair<SourceRange, Wrapper>> chosen;
    bool isCertain = true;
    for (const Conversion& conversion : missingConversions(context, error)) {
      const std::optional<Wrapper> wrapper = bridge(conversion, error);
      if (!wrapper) continue;
      // Overloads that fail at another argument may yet be the ones that are meant.
      if (chosen && chosen->first == conversion.value && chosen->second.open != wrapper->open)
        isCertain = false;
      if (!chosen) chosen.emplace(conversion.value, *wrapper);
    }
    if (!chosen || !isCertain) continue;
    const auto& [value, wrapper] = *chosen;
    Patch(context, value.getBegin(), wrapper.note).wrap(value, wrapper.open).propose(error);
  }
}

std::string typedefAmong(QualType type, const Strings& names) {
  while (const auto* alias = type->getAs<TypedefType>()) {
    std::string name = alias->getDecl()->getNameAsString();
    if (llvm::is_contained(names, name)) return name;
    type = alias->desugar();
  }
  return {};
}

}  // namespace hipify::ast::worker
