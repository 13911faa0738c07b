#include "check/context.h"
#include "rewrite/unsupported.h"

namespace hipify {

void checkUnsupportedName(CheckContext& context) {
  for (const NameMention& use : context.names()) {
    if (!use.entry.to.empty() || context.isInCondition(use.token)) continue;
    const RowFacts& facts = *use.entry.row->facts;
    // A project's own table may know a counterpart where ours does not.
    const bool isTooEarlyOrLate = context.tokens[use.token].is(use.entry.row->to);
    if (use.translated && !isTooEarlyOrLate) continue;
    if (facts.kind == RowKind::Function && !context.tokens[use.token + 1].is("(")) continue;
    if (facts.kind == RowKind::Namespace && !context.tokens[use.token + 1].is("::") &&
        !context.tokens[use.token - 1].is("namespace"))
      continue;
    // The project may supply the counterpart itself, for the releases that lack it.
    if (context.draft.isDeclared(use.name) ||
        (use.translated && context.draft.isDeclared(use.entry.row->to)))
      continue;
    context.draft.report(context.tokens[use.token].begin,
                         unsupported(use.name, *use.entry.row, context.knowledge.dictionary()));
  }
}

}  // namespace hipify
