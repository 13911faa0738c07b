// Keeps the lines and regions that comments exclude from translation.

#include <algorithm>
#include <utility>

#include "rewrite/pass.h"

namespace hipify {
namespace {

class ExclusionsPass : public Pass {
 public:
  explicit ExclusionsPass(const Node& settings)
      : line_(settings["line"].texts()),
        start_(settings["start"].texts()),
        stop_(settings["stop"].texts()) {
    settings.allowKeys({"line", "start", "stop"});
  }

  void run(Draft& draft) const override {
    const std::string_view text = draft.text();
    if (!containsAny(text, line_) && !containsAny(text, start_)) return;
    const LineIndex lines(text);
    size_t regionBegin = npos;
    for (const ByteRange& comment : draft.tokens().comments()) {
      const std::string_view words = text.substr(comment.begin, comment.end - comment.begin);
      const ByteRange wholeLines{lines.startOf(lines.lineOf(comment.begin)),
                                 lines.startOf(lines.lineOf(comment.end - 1) + 1)};
      if (containsAny(words, line_)) draft.keep(wholeLines);
      if (containsAny(words, start_)) regionBegin = std::min(regionBegin, wholeLines.begin);
      if (containsAny(words, stop_)) draft.keep({std::exchange(regionBegin, npos), wholeLines.end});
    }
    draft.keep({regionBegin, text.size()});
  }

 private:
  std::vector<std::string> line_;
  std::vector<std::string> start_;
  std::vector<std::string> stop_;
};

}  // namespace

std::unique_ptr<Pass> makeExclusionsPass(const PassSetup& setup) {
  return std::make_unique<ExclusionsPass>(setup.settings);
}

}  // namespace hipify
