// A `#pragma unroll` that nvcc ignores, because no loop follows it.
#include <clang/Basic/DiagnosticParse.h>
#include <llvm/Support/Regex.h>

#include "ast/worker/repair/context.h"

namespace hipify::ast::worker {

void repairLoopPragma(RepairContext& context) {
  const llvm::Regex pragma("^[ \t]*#[ \t]*pragma[ \t]+unroll");
  for (Diagnosis& error : context.errors) {
    const std::optional<Span> site = context.sources.place(error.location);
    if (!site || !error.is(clang::diag::err_pragma_loop_precedes_nonloop)) continue;
    // The error is at the statement below.
    llvm::StringRef text = context.sources.textOf({site->file, 0, site->end});
    size_t line = text.rfind('\n') + 1;
    while (line > 0 && !pragma.match(text.substr(line))) {
      text = text.take_front(line - 1);
      line = text.rfind('\n') + 1;
    }
    if (!pragma.match(text.substr(line))) continue;
    const auto hash = static_cast<int64_t>(text.find('#', line));
    Patch(context, error.location, "nvcc ignores this '#pragma unroll', so it is now a comment")
        .replace(Span{site->file, hash, hash}, "// ")
        .propose(error);
  }
}

}  // namespace hipify::ast::worker
