// A name of the standard library or of Thrust whose header the code never included, because one of
// CUDA's headers happened to.
#include <clang/Tooling/Inclusions/StandardLibrary.h>

#include "ast/worker/repair/context.h"

namespace hipify::ast::worker {
namespace {

using namespace clang;
namespace stdlib = tooling::stdlib;

std::string headerOf(const RepairContext& context, StringRef scope, StringRef name) {
  if (const auto listed = context.rules.headers.find((scope + name).str());
      listed != context.rules.headers.end())
    return '<' + listed->second + '>';
  const auto symbol =
      stdlib::Symbol::named(scope, name, scope.empty() ? stdlib::Lang::C : stdlib::Lang::CXX);
  return symbol && symbol->header() ? symbol->header()->name().str() : "";
}

bool isUsedNamespace(const RepairContext& context, StringRef name) {
  return llvm::any_of(context.own.declarations, [&](const NamedDecl* decl) {
    const auto* directive = dyn_cast<UsingDirectiveDecl>(decl);
    return directive != nullptr && directive->getNominatedNamespace()->getName() == name;
  });
}

}  // namespace

void repairMissingInclude(RepairContext& context) {
  for (Diagnosis& error : context.errors) {
    const std::optional<Span> span = context.sources.spelling(error.location);
    if (!span || !error.isUnknownName()) continue;
    const StringRef name = context.sources.textOf(*span);
    StringRef before = context.sources.textOf({span->file, 0, span->begin});
    const bool isQualified = before.ends_with("::");
    for (const StringRef scope : {"", "std::", "thrust::"}) {
      if (isQualified ? scope.empty() || !before.ends_with(scope)
                      : !scope.empty() && !isUsedNamespace(context, scope.drop_back(2)))
        continue;
      const std::string header = headerOf(context, scope, name);
      if (header.empty()) continue;
      Patch(context, error.location,
            "'" + name + "' needs " + header + ", which the target's headers do not include")
          .open(error.location, "#include " + header + "\n")
          .comesFirst()
          .propose(error);
    }
  }
}

}  // namespace hipify::ast::worker
