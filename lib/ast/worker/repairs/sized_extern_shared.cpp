// `extern __shared__ int s[64];`, which nvcc takes for a definition because it has a size.
#include "ast/worker/repair/context.h"

namespace hipify::ast::worker {

void repairSizedExternShared(RepairContext& context) {
  const llvm::StringRef word = "extern ";
  for (Diagnosis& error : context.errors) {
    const std::optional<Span> site = context.sources.place(error.location);
    if (!site || !error.is(clang::diag::err_cuda_extern_shared)) continue;
    // The error is at `__shared__`, which may come before `extern` or after it.
    const llvm::StringRef text = context.sources.textOf({site->file, 0, INT32_MAX});
    const size_t at = text.find(word, text.find_last_of(";{}\n", site->begin) + 1);
    if (at >= text.find(';', site->begin)) continue;
    Patch(context, error.location, "nvcc ignores 'extern' here, since the variable has a size")
        .replace(Span{site->file, int64_t(at), int64_t(at + word.size())}, "")
        .comesFirst()
        .propose(error);
  }
}

}  // namespace hipify::ast::worker
