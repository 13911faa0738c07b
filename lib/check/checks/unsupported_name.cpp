#include "check/source.h"
#include "rewrite/unsupported.h"

namespace hipify {

void checkUnsupportedName(Source& source) {
  for (const NameMention& use : source.names()) {
    if (!use.entry.to.empty() || source.isInCondition(use.token)) continue;
    const RowFacts& facts = *use.entry.row->facts;
    // A project's own table may know a counterpart where ours does not.
    const bool isTooEarlyOrLate = source.tokens[use.token].is(use.entry.row->to);
    if (use.translated && !isTooEarlyOrLate) continue;
    if (facts.kind == RowKind::Function && !source.tokens[use.token + 1].is("(")) continue;
    if (facts.kind == RowKind::Namespace && !source.tokens[use.token + 1].is("::") &&
        !source.tokens[use.token - 1].is("namespace"))
      continue;
    if (source.isOwn(use.name)) continue;
    source.draft.report(source.tokens[use.token].begin,
                        unsupported(use.name, *use.entry.row, source.knowledge.dictionary()));
  }
}

}  // namespace hipify
