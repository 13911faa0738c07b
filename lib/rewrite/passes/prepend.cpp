// Puts a line at the very top: the host header, or the mark of a generated file.

#include <algorithm>

#include "rewrite/pass.h"
#include "support/search/regex.h"

namespace hipify {
namespace {

/// Any of several texts, each of which may have to be followed by a regular expression.
class Signs {
 public:
  explicit Signs(const Node& signs) {
    for (const Node& sign : signs.items()) {
      if (sign.isText()) {
        signs_.push_back({sign.text()});
        continue;
      }
      sign.allowKeys({"word", "then"});
      signs_.push_back({sign.required("word").text(), compileRegex(sign.required("then"))});
    }
  }

  bool empty() const { return signs_.empty(); }

  bool foundIn(std::string_view text) const {
    return std::ranges::any_of(signs_, [&](const Sign& sign) { return sign.foundIn(text); });
  }

 private:
  struct Sign {
    std::string literal;
    std::unique_ptr<const RE2> follower;

    bool foundIn(std::string_view text) const {
      for (size_t at = 0; (at = findText(text, literal, at)) != npos; ++at) {
        if (!follower) return true;
        re2::StringPiece rest(text.data() + at + literal.size(), text.size() - at - literal.size());
        if ((at == 0 || !isWordByte(text[at - 1])) && RE2::Consume(&rest, *follower)) return true;
      }
      return false;
    }
  };
  std::vector<Sign> signs_;
};

class PrependPass : public Pass {
 public:
  explicit PrependPass(const Node& settings)
      : line_(settings.required("line").text() + '\n'),
        wanted_(settings["if-has"]),
        unwanted_(settings["unless-has"]),
        copiesOnly_(settings["copies-only"].flag()) {
    settings.allowKeys({"line", "if-has", "unless-has", "copies-only"});
  }

  void run(Draft& draft) const override {
    if (copiesOnly_ && draft.file().inPlace) return;
    if (!wanted_.empty() && !wanted_.foundIn(draft.text())) return;
    if (!unwanted_.foundIn(draft.text())) draft.insert(0, line_, "prepend");
  }

 private:
  std::string line_;
  Signs wanted_;
  Signs unwanted_;
  bool copiesOnly_;
};

}  // namespace

std::unique_ptr<Pass> makePrependPass(const PassSetup& setup) {
  return std::make_unique<PrependPass>(setup.settings);
}

}  // namespace hipify
