#include "rewrite/unsupported.h"

#include "support/text.h"

namespace hipify {

Finding unsupported(std::string_view subject, const Row& row, const Dictionary& dictionary) {
  const RowFacts& facts = *row.facts;
  const std::string& release = dictionary.choice().release;
  std::string message = cat('\'', subject, '\'');
  if (row.to.empty()) {
    message += " has no counterpart";
    if (!row.roc.empty()) message += cat("; --roc gives '", row.roc, "'");
  } else if (!release.empty() && releaseBefore(release, facts.added)) {
    message +=
        cat(" has no counterpart in release ", release, "; '", row.to, "' came in ", facts.added);
  } else {
    message += cat(" has no counterpart: '", row.to, "' was removed in ", facts.removed);
  }
  if (!facts.note.empty()) message += cat("; ", facts.note);
  return {.check = facts.kind == RowKind::Header ? "unsupported-header" : "unsupported-name",
          .message = std::move(message),
          .subject = std::string(subject)};
}

}  // namespace hipify
