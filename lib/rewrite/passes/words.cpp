// Renames by table anywhere in the text, comments and strings too, as PyTorch's script does.
// A key is any text, and the longest that fits wins.

#include "rewrite/pass.h"
#include "support/lazy.h"
#include "support/search/keyword_matcher.h"
#include "support/search/regex.h"

namespace hipify {
namespace {

struct Pairs {
  std::vector<std::string_view> from;
  std::vector<std::string_view> to;

  void add(std::string_view key, std::string_view replacement) {
    from.push_back(key);
    to.push_back(replacement);
  }
  void add(const std::vector<Table>& tables, const Dictionary& dictionary) {
    for (const Table& table : tables) {
      for (const Row& row : table.rows()) {
        if (!row.to.empty() && dictionary.isAvailable(row)) add(row.from, row.to);
      }
    }
  }
};

Pairs collectPairs(const PassSetup& setup) {
  setup.settings.allowKeys({"tables", "whole-words", "only-these"});
  const bool usesDictionary = !setup.settings["only-these"].flag();
  Pairs pairs;
  if (usesDictionary) pairs.add(setup.dictionary.builtIn(), setup.dictionary);
  for (const Node& table : setup.settings["tables"].items()) {
    for (const auto& [from, to] : table.entries()) pairs.add(from, to.text());
  }
  if (usesDictionary) pairs.add(setup.dictionary.overrides(), setup.dictionary);
  return pairs;
}

class WordsPass : public Pass {
 public:
  explicit WordsPass(const PassSetup& setup)
      : pairs_([setup] { return collectPairs(setup); }),
        matcher_([this] { return KeywordMatcher(pairs_->from); }),
        wholeWords_(setup.settings["whole-words"].flag(true)) {}

  void prepare() const override { *pairs_; }

  void run(Draft& draft) const override {
    const std::string_view text = draft.text();
    const KeywordMatcher& matcher = *matcher_;
    for (size_t at = 0; (at = matcher.nextCandidate(text, at)) < text.size();) {
      size_t length = 0;
      uint32_t key = 0;
      if (!wholeWords_ || breaksBefore(text, at)) {
        matcher.forEachAt(text, at, [&](uint32_t index, size_t size) {
          if (wholeWords_ && !breaksAt(text, at + size)) return;
          key = index;
          length = size;
        });
      }
      if (length > 0 && !(draft.mayBeTranslated() && isResultOf(key, text, at)) &&
          !draft.isKept(at)) {
        draft.replace({at, at + length}, std::string(pairs_->to[key]), "words");
      }
      at += std::max<size_t>(length, 1);
    }
  }

 private:
  /// As Python's `\W`: there must be a character, and letters of any script do not count.
  static bool breaksAt(std::string_view text, size_t at) {
    if (at >= text.size()) return false;
    if (uint8_t(text[at]) < 0x80) return !isWordByte(text[at]);
    static const RE2 kLetter(R"([\pL\pN])");
    re2::StringPiece rest(text.data() + at, text.size() - at);
    return !RE2::Consume(&rest, kLetter);
  }

  static bool breaksBefore(std::string_view text, size_t at) {
    constexpr size_t kLongestCharacter = 4;
    size_t start = at - 1;
    while (at > 0 && start > 0 && at - start < kLongestCharacter &&
           (uint8_t(text[start]) & 0xC0) == 0x80 && uint8_t(text[start - 1]) >= 0x80) {
      --start;
    }
    return breaksAt(text, start);
  }

  /// Whether the key here is part of its own replacement, as in `hip/driver_types.h`.
  bool isResultOf(uint32_t key, std::string_view text, size_t at) const {
    const std::string_view to = pairs_->to[key];
    const size_t inside = to.find(pairs_->from[key]);
    return inside <= at && text.substr(at - inside).starts_with(to);
  }

  Lazy<Pairs> pairs_;
  Lazy<KeywordMatcher> matcher_;
  bool wholeWords_;
};

}  // namespace

std::unique_ptr<Pass> makeWordsPass(const PassSetup& setup) {
  return std::make_unique<WordsPass>(setup);
}

}  // namespace hipify
