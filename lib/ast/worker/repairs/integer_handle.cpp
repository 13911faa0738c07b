// Handles that are integers in CUDA and pointers in the target, where code uses them as integers.
#include "ast/worker/repair/conversions.h"
#include "ast/worker/repair/handles.h"

namespace hipify::ast::worker {
namespace {

using namespace clang;

class HandleRepair {
 public:
  explicit HandleRepair(RepairContext& context) : context_(context), handles_(context) {}

  std::optional<Wrapper> bridge(const Conversion& conversion, Diagnosis& error) const {
    const auto& [value, from, to, isForToolkit, isCast] = conversion;
    // In CUDA one kind of handle passes for another, since both are integers.
    if (areObjects(from, to)) {
      const Handle& wanted = *handles_.find(to, from);
      return Wrapper{
          "hipify_compat::handle_of<" + wanted.name + ", " + handles_.find(from, to)->name + ">(",
          wanted.note()};
    }
    if (const Handle* handle = handles_.find(to, from)) {
      if (from->isIntegralOrUnscopedEnumerationType())
        return Wrapper{"hipify_compat::handle_of<" + handle->name + ">(", handle->note()};
      if (isCast && from->isPointerType())
        return Wrapper{"reinterpret_cast<unsigned long long>(", handle->note()};
    }
    if (const Handle* handle = handles_.find(from, to); handle && to->isIntegerType()) {
      // An address may be cut on purpose. Any other handle would be lost.
      if (handles_.isWide(to) || (isCast && from->isVoidPointerType()))
        return Wrapper{handle->asInteger(), handle->note()};
      error.advice = tooNarrow(*handle);
    }
    if (!from->isPointerType() || !to->isPointerType()) return std::nullopt;
    // The address of one in place of the other's.
    if (areObjects(from->getPointeeType(), to->getPointeeType())) {
      return Wrapper{"reinterpret_cast<" + context_.spell(to) + ">(",
                     handles_.find(to->getPointeeType(), from)->note()};
    }
    for (const auto& [a, b] : {std::pair(from, to), std::pair(to, from)}) {
      const QualType integer = b->getPointeeType();
      const Handle* handle = handles_.find(a->getPointeeType(), integer);
      if (handle == nullptr || !integer->isIntegerType()) continue;
      if (handles_.isWide(integer) && !isCast)
        return Wrapper{"reinterpret_cast<" + context_.spell(to) + ">(", handle->note()};
      error.advice = tooNarrow(*handle);
    }
    return std::nullopt;
  }

  // The types and ranges of these errors are those of the operands.
  void repairOperands(Diagnosis& error) const {
    const size_t count = std::min(error.types.size(), error.ranges.size());
    std::optional<Patch> patch;
    for (size_t index = 0; index < count; ++index) {
      const QualType other = error.types[count - 1 - index];
      const Handle* handle = handles_.asOperand(error.types[index]);
      if (handle == nullptr || !(other->isIntegerType() || handles_.asOperand(other))) continue;
      if (!patch) patch.emplace(context_, error.location, handle->note());
      patch->wrap(error.ranges[index], handle->asInteger());
    }
    if (patch) patch->propose(error);
  }

 private:
  [[nodiscard]] bool areObjects(QualType a, QualType b) const {
    const auto isObject = [&](QualType type) {
      const Handle* handle = handles_.find(type, type);
      return handle != nullptr && !handle->isSmall && !type->isVoidPointerType();
    };
    return isObject(a) && isObject(b);
  }

  static std::string tooNarrow(const Handle& handle) {
    return handle.name +
           " is a pointer in the target, and does not fit in this integer; declare "
           "the variable as " +
           handle.name;
  }

  RepairContext& context_;
  IntegerHandles handles_;
};

}  // namespace

void repairIntegerHandle(RepairContext& context) {
  if (context.errors.empty()) return;
  const HandleRepair repair(context);
  bridgeConversions(context, [&](const Conversion& conversion, Diagnosis& error) {
    return repair.bridge(conversion, error);
  });
  for (Diagnosis& error : context.errors) {
    if (error.is(diag::err_typecheck_invalid_operands, diag::err_typecheck_unary_expr,
                 diag::err_typecheck_comparison_of_pointer_integer,
                 diag::err_typecheck_ordered_comparison_of_pointer_and_zero,
                 diag::err_typecheck_cond_incompatible_operands))
      repair.repairOperands(error);
  }
}

}  // namespace hipify::ast::worker
