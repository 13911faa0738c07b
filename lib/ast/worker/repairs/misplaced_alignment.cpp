// `__shared__ alignas(16) float tile[4];`. Clang takes `alignas` only in front of the other words.
#include <clang/Basic/DiagnosticParse.h>

#include "ast/worker/repair/context.h"

namespace hipify::ast::worker {

void repairMisplacedAlignment(RepairContext& context) {
  for (Diagnosis& error : context.errors) {
    if (!error.is(clang::diag::err_attributes_not_allowed) || error.ranges.empty()) continue;
    const std::optional<Span> words = context.sources.written(error.ranges[0]);
    if (!words || !context.sources.textOf(*words).starts_with("alignas")) continue;
    const llvm::StringRef before = context.sources.textOf({words->file, 0, words->begin});
    const size_t first = before.find_first_not_of(" \t", before.find_last_of(";{}\n") + 1);
    if (first == llvm::StringRef::npos) continue;
    Patch(context, error.location, "'alignas' is moved to the front, where Clang takes it")
        .replace(Span{words->file, static_cast<int64_t>(first), words->end},
                 context.sources.textOf(*words) + " " + before.substr(first).rtrim())
        .propose(error);
  }
}

}  // namespace hipify::ast::worker
