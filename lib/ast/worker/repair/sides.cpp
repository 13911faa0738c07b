#include "ast/worker/repair/sides.h"

#include <clang/AST/Attr.h>
#include <clang/Basic/SourceManager.h>

namespace hipify::ast::worker {

using namespace clang;

Sides writtenSides(const FunctionDecl& function) {
  const auto says = [](const Attr* word) { return word != nullptr && !word->isImplicit(); };
  return {says(function.getAttr<CUDAHostAttr>()), says(function.getAttr<CUDADeviceAttr>()),
          says(function.getAttr<CUDAGlobalAttr>())};
}

std::string missingWords(RepairContext& context, SourceLocation location, Sides written,
                         Sides wanted) {
  if (written.effective() == wanted) return {};
  // A header may also be read by a host compiler that knows no such words.
  const SourceManager& manager = context.sources.manager();
  const bool isInSource = manager.isWrittenInMainFile(manager.getSpellingLoc(location));
  std::string words;
  if (wanted.host && !written.host) words += isInSource ? "__host__ " : "HIPIFY_HOST ";
  if (wanted.device && !written.device) words += isInSource ? "__device__ " : "HIPIFY_DEVICE ";
  if (wanted.kernel && !written.kernel) words += "__global__ ";
  return words;
}

void widen(RepairContext& context, Patch& patch, const FunctionDecl& function, Sides wanted) {
  const SourceLocation start = function.getInnerLocStart();
  const std::string words = missingWords(context, start, writtenSides(function), wanted);
  if (!words.empty()) patch.insert(start, words);
}

}  // namespace hipify::ast::worker
