// Arithmetic on a `void*`, which counts bytes: nvcc allows it, and CUdeviceptr becomes one.
#include "ast/worker/repair/context.h"

namespace hipify::ast::worker {

void repairByteArithmetic(RepairContext& context) {
  for (Diagnosis& error : context.errors) {
    if (!error.is(clang::diag::err_typecheck_pointer_arith_void_type) || error.ranges.empty())
      continue;
    Patch(context, error.location, "this is a void pointer in the target, and now counts in bytes")
        .wrap(error.ranges[0], "hipify_compat::bytes(")
        .propose(error);
  }
}

}  // namespace hipify::ast::worker
