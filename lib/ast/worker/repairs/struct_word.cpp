// `struct float4`, where the target has an alias in place of CUDA's struct.
#include "ast/worker/repair/context.h"

namespace hipify::ast::worker {

void repairStructWord(RepairContext& context) {
  namespace diag = clang::diag;
  for (Diagnosis& error : context.errors) {
    const bool isDeclaration = error.is(diag::err_tag_definition_of_typedef);
    const std::optional<Span> name = context.sources.spelling(error.location);
    if (!name || !(isDeclaration || error.is(diag::err_tag_reference_non_tag)) ||
        error.notes.empty() || context.sources.isOwn(error.notes[0].location))
      continue;
    const llvm::StringRef text = context.sources.textOf({name->file, 0, INT32_MAX});
    llvm::StringRef before = text.take_front(name->begin).rtrim();
    if (!before.consume_back("struct")) continue;
    Patch patch(context, error.location,
                "'" + context.sources.textOf(*name) + "' is an alias in the target, not a struct");
    Span dropped{name->file, static_cast<int64_t>(before.size()), name->begin};
    if (isDeclaration) {
      // A definition is of the project's own type.
      if (!text.substr(name->end).starts_with(";")) continue;
      dropped.end = name->end + 1;
      patch.open(error.location, "#include <" + context.rules.prelude + ">\n");
    }
    error.repairs.clear();
    patch.replace(dropped, "").comesFirst().propose(error);
  }
}

}  // namespace hipify::ast::worker
