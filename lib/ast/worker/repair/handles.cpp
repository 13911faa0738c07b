#include "ast/worker/repair/handles.h"

#include "ast/worker/repair/conversions.h"

namespace hipify::ast::worker {

using namespace clang;

IntegerHandles::IntegerHandles(RepairContext& context) : ast_(context.ast) {
  for (const std::string& name : context.rules.integerHandles) declare({name});
  for (const std::string& name : context.rules.smallHandles) declare({name, /*isSmall=*/true});
}

void IntegerHandles::declare(Handle handle) {
  const auto found = ast_.getTranslationUnitDecl()->lookup(&ast_.Idents.get(handle.name));
  if (const auto* alias = found.find_first<TypedefNameDecl>();
      alias && alias->getUnderlyingType()->isPointerType())
    handles_.emplace_back(alias->getUnderlyingType(), std::move(handle));
}

const Handle* IntegerHandles::find(QualType type, QualType other) const {
  for (const auto& [pointer, handle] : handles_) {
    if (!ast_.hasSameUnqualifiedType(type, pointer)) continue;
    if (!pointer->isVoidPointerType() || isWide(other) ||
        !typedefAmong(type, {handle.name}).empty())
      return &handle;
  }
  return nullptr;
}

}  // namespace hipify::ast::worker
