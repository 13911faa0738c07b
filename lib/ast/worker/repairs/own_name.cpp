// A type, variable or constant of the project whose name the target's headers take, and CUDA's do
// not. It is renamed throughout.
#include "ast/worker/repair/context.h"
#include "ast/worker/repair/struct_words.h"

namespace hipify::ast::worker {

void repairOwnName(RepairContext& context) {
  Sources& sources = context.sources;
  for (Diagnosis& error : context.errors) {
    for (const Diagnosis& note : error.notes) {
      const bool isClash =
          note.pointsToEarlierDeclaration() || error.is(clang::diag::err_tag_definition_of_typedef);
      if (!isClash || sources.isOwn(error.location) == sources.isOwn(note.location)) continue;
      const auto location = sources.isOwn(error.location) ? error.location : note.location;
      const std::optional<Span> span = sources.spelling(location);
      const bool areFunctions =
          llvm::isa_and_nonnull<clang::FunctionDecl>(context.declarationAt(location)) &&
          !error.is(clang::diag::err_redefinition_different_kind);
      if (!span || areFunctions) continue;
      if (error.is(clang::diag::err_tag_definition_of_typedef) && location == error.location &&
          isForwardDeclaration(sources, *span))
        continue;
      const llvm::StringRef name = sources.textOf(*span);
      // Such a name is what a CUDA name became, and may mean the target's elsewhere.
      const auto isToolkits = [&](llvm::StringRef prefix) {
        return name.starts_with_insensitive(prefix);
      };
      if (llvm::any_of(context.rules.toolkitPrefixes, isToolkits) || name == "operator") continue;
      Patch(context, location,
            "the target has a '" + name + "' too; the project's is now '" + name + "_own'")
          .rename(name, name + "_own")
          .propose(error);
    }
  }
}

}  // namespace hipify::ast::worker
