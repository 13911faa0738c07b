// `int counts[n] = {0};`, where `n` is no constant. Clang allows such an array no braces, so it is
// cleared by a statement.
#include <clang/Basic/SourceManager.h>
#include <llvm/Support/Regex.h>

#include "ast/worker/repair/context.h"

namespace hipify::ast::worker {
namespace {

using namespace clang;

// The error is at the array's length.
const VarDecl* arrayAt(const RepairContext& context, SourceLocation length) {
  for (const NamedDecl* decl : context.own.declarations) {
    const auto* array = dyn_cast<VarDecl>(decl);
    if (array != nullptr && array->getType()->isVariablyModifiedType() &&
        context.sources.manager().isPointWithin(length, array->getLocation(), array->getEndLoc()))
      return array;
  }
  return nullptr;
}

}  // namespace

void repairZeroedArray(RepairContext& context) {
  const llvm::Regex zeros(R"(^[^;{]*\]([ =]*\{ *(0|0\.0*f?|NULL|nullptr|false)? *\});)");
  for (Diagnosis& error : context.errors) {
    const std::optional<Span> site = context.sources.place(error.location);
    if (!site || !error.is(diag::err_variable_object_no_init)) continue;
    error.advice = "set its values afterwards, or use std::vector";
    const VarDecl* array = arrayAt(context, error.location);
    SmallVector<StringRef> parts;
    if (array == nullptr || !context.ast.getBaseElementType(array->getType())->isScalarType() ||
        !zeros.match(context.sources.textOf({site->file, site->begin, INT32_MAX}), &parts))
      continue;
    const int64_t end = site->begin + static_cast<int64_t>(parts[0].size()) - 1;
    const StringRef name = array->getName();
    Patch(context, error.location, "an array of variable length is now cleared by a statement")
        .replace(Span{site->file, end - static_cast<int64_t>(parts[1].size()), end},
                 "; __builtin_memset(" + name + ", 0, sizeof " + name + ")")
        .propose(error);
  }
}

}  // namespace hipify::ast::worker
