// A pointer that is cast to a narrow integer, or compared with `0` or `false`. nvcc takes its
// address as a number. A handle that was an integer in CUDA is left to integer-handle.
#include "ast/worker/repair/conversions.h"
#include "ast/worker/repair/handles.h"

namespace hipify::ast::worker {
namespace {

using namespace clang;

// A cast that fails leaves its operand behind, alone in a RecoveryExpr, or stays in its template.
std::optional<SourceRange> operandOf(const RepairContext& context, const Diagnosis& cast) {
  for (const Expr* expr : context.own.expressions) {
    const auto* written = dyn_cast<ExplicitCastExpr>(expr);
    if (written != nullptr && written->getBeginLoc() == cast.location)
      return written->getSubExprAsWritten()->getSourceRange();
    const auto* broken = dyn_cast<RecoveryExpr>(expr);
    if (broken != nullptr && broken->getBeginLoc() == cast.location &&
        broken->subExpressions().size() == 1)
      return broken->subExpressions()[0]->getSourceRange();
  }
  return std::nullopt;
}

bool castsHandle(RepairContext& context, const IntegerHandles& handles, const Diagnosis& cast) {
  return llvm::any_of(missingConversions(context, cast), [&](const Conversion& conversion) {
    return handles.find(conversion.from, conversion.to) != nullptr;
  });
}

}  // namespace

void repairPointerAsNumber(RepairContext& context) {
  if (context.errors.empty()) return;
  const IntegerHandles handles(context);
  for (Diagnosis& error : context.errors) {
    std::optional<SourceRange> pointer;
    if (error.is(diag::err_typecheck_ordered_comparison_of_pointer_and_zero,
                 diag::err_typecheck_comparison_of_pointer_integer)) {
      const size_t side = error.types[0]->isIntegerType() ? 1 : 0;
      if (handles.asOperand(error.types[side]) == nullptr) pointer = error.ranges[side];
    } else if (error.is(diag::err_bad_reinterpret_cast_small_int) &&
               !castsHandle(context, handles, error)) {
      error.advice = "cast it to size_t first";
      pointer = operandOf(context, error);
    }
    if (!pointer) continue;
    Patch(context, error.location, "nvcc takes this pointer as a number; now Clang does too")
        .wrap(*pointer, "hipify_compat::address_in(")
        .propose(error);
  }
}

}  // namespace hipify::ast::worker
