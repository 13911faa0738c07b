// `struct float4`, where the target has an alias in place of CUDA's struct.
#include "ast/worker/repair/context.h"
#include "ast/worker/repair/struct_words.h"

namespace hipify::ast::worker {

void repairStructWord(RepairContext& context) {
  namespace diag = clang::diag;
  for (Diagnosis& error : context.errors) {
    const bool isDeclaration = error.is(diag::err_tag_definition_of_typedef);
    const std::optional<Span> name = context.sources.spelling(error.location);
    if (!name || !(isDeclaration || error.is(diag::err_tag_reference_non_tag)) ||
        error.notes.empty() || context.sources.isOwn(error.notes[0].location))
      continue;
    std::optional<Span> dropped = structWordBefore(context.sources, *name);
    if (!dropped || (isDeclaration && !isForwardDeclaration(context.sources, *name))) continue;
    Patch patch(context, error.location,
                "'" + context.sources.textOf(*name) + "' is an alias in the target, not a struct");
    if (isDeclaration) {
      dropped->end = name->end + 1;
      if (!context.rules.prelude.empty())
        patch.open(error.location, "#include <" + context.rules.prelude + ">\n");
    }
    patch.replace(dropped, "").comesFirst().propose(error);
  }
}

}  // namespace hipify::ast::worker
