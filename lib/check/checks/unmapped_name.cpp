#include "check/context.h"

namespace hipify {
namespace {

Finding unmapped(const std::string& name, std::string_view counterpart, bool inMacro = false) {
  return {.check = inMacro ? "unmapped-in-macro" : "unmapped-name",
          .message = cat("the project's table does not translate '", name, "'; add it there as '",
                         counterpart, '\''),
          .subject = name};
}

}  // namespace

void checkUnmappedName(CheckContext& context) {
  if (!context.knowledge.hasOwnTables()) return;
  const Tokens& tokens = context.tokens;
  for (const NameMention& use : context.names()) {
    if (use.translated || use.entry.to.empty() || context.isInCondition(use.token)) continue;
    const RowKind kind = use.entry.row->facts->kind;
    if (kind == RowKind::Namespace || (kind == RowKind::Function && !tokens[use.token + 1].is("(")))
      continue;
    if (!context.draft.isDeclared(use.name))
      context.draft.report(tokens[use.token].begin,
                           unmapped(use.name, use.entry.to, tokens[use.token].inDirective));
  }
  for (const HeaderMention& use : context.headers()) {
    if (!use.translated && !use.entry.to.empty())
      context.draft.report(use.include->nameBegin, unmapped(use.name, use.entry.to));
  }
}

}  // namespace hipify
