#include "check/source.h"
#include "rewrite/unsupported.h"

namespace hipify {

void checkUnsupportedHeader(Source& source) {
  for (const HeaderMention& use : source.headers()) {
    if (use.translated || !use.entry.to.empty()) continue;
    source.draft.report(use.include->nameBegin,
                        unsupported(use.name, *use.entry.row, source.knowledge.dictionary()));
  }
}

}  // namespace hipify
