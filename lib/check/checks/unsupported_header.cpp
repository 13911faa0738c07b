#include "check/context.h"
#include "rewrite/unsupported.h"

namespace hipify {

void checkUnsupportedHeader(CheckContext& context) {
  for (const HeaderMention& use : context.headers()) {
    if (use.translated || !use.entry.to.empty()) continue;
    context.draft.report(use.include->nameBegin,
                         unsupported(use.name, *use.entry.row, context.knowledge.dictionary()));
  }
}

}  // namespace hipify
