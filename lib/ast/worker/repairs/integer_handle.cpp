// Handles that are integers in CUDA and pointers in the target, where code uses them as integers.
#include "ast/worker/repair/conversions.h"

namespace hipify::ast::worker {
namespace {

using namespace clang;

struct Handle {
  std::string name;
  bool isSmall = false;  // An `int` in CUDA.

  [[nodiscard]] std::string note() const {
    return name + " is a pointer in the target, so its use as an integer is written out";
  }
  [[nodiscard]] std::string asInteger() const {
    return "hipify_compat::integer_of<" + name + (isSmall ? ", long long>(" : ">(");
  }
};

class HandleRepair {
 public:
  explicit HandleRepair(RepairContext& context) : context_(context) {
    for (const std::string& name : context.rules.integerHandles) declare({name});
    for (const std::string& name : context.rules.smallHandles) declare({name, true});
  }

  std::optional<Wrapper> bridge(const Conversion& conversion, Diagnosis& error) const {
    const auto& [value, from, to, isForToolkit, isCast] = conversion;
    // In CUDA one kind of handle passes for another, since both are integers.
    if (areObjects(from, to)) {
      const Handle& wanted = *handleOf(to, from);
      return Wrapper{
          "hipify_compat::handle_of<" + wanted.name + ", " + handleOf(from, to)->name + ">(",
          wanted.note()};
    }
    if (const Handle* handle = handleOf(to, from)) {
      if (from->isIntegralOrUnscopedEnumerationType())
        return Wrapper{"hipify_compat::handle_of<" + handle->name + ">(", handle->note()};
      if (isCast && from->isPointerType())
        return Wrapper{"reinterpret_cast<unsigned long long>(", handle->note()};
    }
    if (const Handle* handle = handleOf(from, to); handle && to->isIntegerType()) {
      // An address may be cut on purpose. Any other handle would be lost.
      if (isWide(to) || (isCast && from->isVoidPointerType()))
        return Wrapper{handle->asInteger(), handle->note()};
      error.advice = tooNarrow(*handle);
    }
    if (!from->isPointerType() || !to->isPointerType()) return std::nullopt;
    // The address of one in place of the other's.
    if (areObjects(from->getPointeeType(), to->getPointeeType())) {
      return Wrapper{"reinterpret_cast<" + context_.spell(to) + ">(",
                     handleOf(to->getPointeeType(), from)->note()};
    }
    for (const auto& [a, b] : {std::pair(from, to), std::pair(to, from)}) {
      const QualType integer = b->getPointeeType();
      const Handle* handle = handleOf(a->getPointeeType(), integer);
      if (handle == nullptr || !integer->isIntegerType()) continue;
      if (isWide(integer) && !isCast)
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
      const Handle* handle = handleOf(error.types[index], context_.ast.LongLongTy);
      if (handle == nullptr ||
          !(other->isIntegerType() || handleOf(other, context_.ast.LongLongTy)))
        continue;
      if (!patch) patch.emplace(context_, error.location, handle->note());
      patch->wrap(error.ranges[index], handle->asInteger());
    }
    if (patch) patch->propose(error);
  }

 private:
  void declare(Handle handle) {
    const auto found =
        context_.ast.getTranslationUnitDecl()->lookup(&context_.ast.Idents.get(handle.name));
    if (const auto* alias = found.find_first<TypedefNameDecl>();
        alias && alias->getUnderlyingType()->isPointerType())
      handles_.emplace_back(alias->getUnderlyingType(), std::move(handle));
  }

  [[nodiscard]] bool isWide(QualType type) const {
    return type->isIntegerType() && context_.ast.getTypeSize(type) == 64;
  }

  [[nodiscard]] bool areObjects(QualType a, QualType b) const {
    const auto isObject = [&](QualType type) {
      const Handle* handle = handleOf(type, type);
      return handle != nullptr && !handle->isSmall && !type->isVoidPointerType();
    };
    return isObject(a) && isObject(b);
  }

  // A `void*` that has lost its typedef is taken for one if it meets an integer that could hold it.
  [[nodiscard]] const Handle* handleOf(QualType type, QualType other) const {
    for (const auto& [pointer, handle] : handles_) {
      if (!context_.ast.hasSameUnqualifiedType(type, pointer)) continue;
      if (!pointer->isVoidPointerType() || isWide(other) ||
          !typedefAmong(type, {handle.name}).empty())
        return &handle;
    }
    return nullptr;
  }

  static std::string tooNarrow(const Handle& handle) {
    return handle.name +
           " is a pointer in the target, and does not fit in this integer; declare "
           "the variable as " +
           handle.name;
  }

  RepairContext& context_;
  std::vector<std::pair<QualType, Handle>> handles_;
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
