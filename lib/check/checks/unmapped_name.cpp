#include "check/source.h"

namespace hipify {
namespace {

Finding unmapped(const std::string& name, std::string_view counterpart, bool inMacro = false) {
  return {.check = inMacro ? "unmapped-in-macro" : "unmapped-name",
          .message = cat("the project's table does not translate '", name, "'; add it there as '",
                         counterpart, '\''),
          .subject = name};
}

}  // namespace

void checkUnmappedName(Source& source) {
  if (!source.knowledge.hasOwnTables()) return;
  const Tokens& tokens = source.tokens;
  for (const NameMention& use : source.names()) {
    if (use.translated || use.entry.to.empty() || source.isInCondition(use.token)) continue;
    const RowKind kind = use.entry.row->facts->kind;
    if (kind == RowKind::Namespace || (kind == RowKind::Function && !tokens[use.token + 1].is("(")))
      continue;
    if (!source.isOwn(use.name))
      source.draft.report(tokens[use.token].begin,
                          unmapped(use.name, use.entry.to, tokens[use.token].inDirective));
  }
  for (const HeaderMention& use : source.headers()) {
    if (!use.translated && !use.entry.to.empty())
      source.draft.report(use.include->nameBegin, unmapped(use.name, use.entry.to));
  }
}

}  // namespace hipify
