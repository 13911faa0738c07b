// A device function that can reach its end without returning a value.
//
// Under nvcc the caller goes on, with any value. Clang takes that path for impossible, and removes
// it along with the tests that lead there.
#include <clang/AST/Attr.h>

#include "ast/worker/repair/context.h"

namespace hipify::ast::worker {

void repairMissingReturn(RepairContext& context) {
  constexpr const char* kFault =
      "this function can end without a return, and Clang removes the code that leads there";
  constexpr const char* kAdvice = "return a value here";
  for (const clang::SourceLocation brace : context.missingReturns) {
    const auto endsThere = [&](const clang::NamedDecl* decl) {
      return llvm::isa<clang::FunctionDecl>(decl) && decl->getEndLoc() == brace;
    };
    const auto found = llvm::find_if(context.own.declarations, endsThere);
    if (found == context.own.declarations.end()) continue;
    const auto* function = llvm::cast<clang::FunctionDecl>(*found);
    if (!function->hasAttr<clang::CUDADeviceAttr>()) continue;
    if (function->getReturnType()->isReferenceType()) {
      context.warn(brace, kFault, kAdvice);
      continue;
    }
    Patch(context, brace, "a return is added, without which Clang removes this path")
        .insert(brace, "return {}; ")
        .answerFor(brace)
        .proposeUnasked(kFault, kAdvice);
  }
}

}  // namespace hipify::ast::worker
