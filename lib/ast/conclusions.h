// From what each parse saw to what holds for all of them.
#pragma once

#include <map>

#include "ast/workers.h"
#include "hipify/finding.h"

namespace hipify::ast {

// What the pass does to one file. Offsets refer to the document's text.
struct Changes {
  struct Edit {
    Replacement replacement;
    std::string rule;
    int64_t subject = 0;  // The same for edits that apply together.
  };
  std::vector<Edit> edits;
  std::vector<Span> kept;  // The project's own names.
  std::vector<std::pair<int64_t, Finding>> findings;
};

class Conclusions {
 public:
  void edit(const Span& subject, Replacement replacement, std::string rule) {
    Changes& changes = byFile_[replacement.span.file];
    changes.edits.push_back({std::move(replacement), std::move(rule), subject.begin});
  }
  void keep(const Span& span) { byFile_[span.file].kept.push_back(span); }
  void report(const Span& span, Level level, std::string check, std::string message) {
    byFile_[span.file].findings.emplace_back(
        span.begin,
        Finding{.level = level, .check = std::move(check), .message = std::move(message)});
  }

  // Null if there are none.
  [[nodiscard]] const Changes* find(const std::string& file) const {
    const auto found = byFile_.find(file);
    return found == byFile_.end() ? nullptr : &found->second;
  }

 private:
  std::map<std::string, Changes> byFile_;
};

struct Evidence {
  const Corpus& corpus;
  const Settings& settings;
  const std::vector<Outcome>& outcomes;
};

void concludeCasts(const Evidence& evidence, Conclusions& conclusions);
void concludeOwnNames(const Evidence& evidence, Conclusions& conclusions);
void concludeFixes(const Evidence& evidence, Conclusions& conclusions);

}  // namespace hipify::ast
