// Works line by line, as torch_musa's port_cuda does: whole words by table, then text rules.
// One scan finds the few lines on which either can have an effect.

#include <algorithm>

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/JSON.h>

#include "mapping/json_pairs.h"
#include "rewrite/long_matches.h"
#include "rewrite/pipeline.h"
#include "support/lazy.h"
#include "support/search/regex.h"

namespace hipify {
namespace {

/// As Python's `isalnum`, letters and digits of any script count.
bool isWholeWord(std::string_view text, size_t begin, size_t end) {
  constexpr size_t kLongestCharacter = 4;
  const char before = begin > 0 ? text[begin - 1] : ' ';
  const char after = end < text.size() ? text[end] : ' ';
  if (isWordByte(before) || isWordByte(after)) return false;
  if (llvm::isASCII(before) && llvm::isASCII(after)) return true;
  static const RE2 kEndsInLetter(R"([\pL\pN]$)");
  static const RE2 kStartsWithLetter(R"(^[\pL\pN])");
  const size_t from = begin - std::min(begin, kLongestCharacter);
  return !partialMatch(text.substr(from, begin - from), kEndsInLetter) &&
         !partialMatch(text.substr(end, kLongestCharacter), kStartsWithLetter);
}

/// The line around an offset, with its line end.
ByteRange lineAround(std::string_view text, size_t at) {
  return {at == 0 ? 0 : text.rfind('\n', at - 1) + 1,
          std::min(text.find('\n', at), text.size() - 1) + 1};
}

/// Lines that are not UTF-8 are taken as Latin-1.
void convertToUtf8(Draft& draft) {
  const std::string_view text = draft.text();
  unsigned char allBits = 0;
  for (const char byte : text) allBits |= byte;
  for (size_t at = 0; allBits >= 0x80 && at < text.size(); ++at) {
    if (llvm::isASCII(text[at])) continue;
    const auto [begin, end] = lineAround(text, at);
    at = end - 1;
    const std::string_view line = text.substr(begin, end - begin);
    if (!llvm::json::isUTF8(line)) draft.replace({begin, end}, latin1ToUtf8(line), "latin-1");
  }
  draft.commit();
}

/// Finds the lines that hold a name as a whole word, or text that a rule needs.
class LineFinder {
 public:
  LineFinder(const std::vector<std::string_view>& names, const std::vector<std::string_view>& needs)
      : names_(names),
        needs_(needs),
        openings_(splitByLength(names, needs)),
        takesEveryLine_(std::ranges::find(needs, "") != needs.end()) {}

  const KeywordMatcher& names() const { return names_; }

  std::vector<ByteRange> linesIn(std::string_view text) const {
    std::vector<ByteRange> lines;
    const auto look = [&](size_t at) {
      return isWanted(text, at) ? lines.emplace_back(lineAround(text, at)).end : at + 1;
    };
    for (size_t at = 0; at < text.size();) {
      if (!takesEveryLine_) at = openings_.next(text, at);
      if (at < text.size()) at = look(at);
    }
    for (const std::string_view word : shortWords_) {
      for (size_t at = 0; (at = findText(text, word, at)) != npos;) at = look(at);
    }
    std::ranges::sort(lines, {}, &ByteRange::begin);
    lines.erase(std::ranges::unique(lines, {}, &ByteRange::begin).begin(), lines.end());
    return lines;
  }

 private:
  /// One short word would weaken the filter for all, so each is searched for by itself.
  std::vector<std::string_view> splitByLength(const std::vector<std::string_view>& names,
                                              const std::vector<std::string_view>& needs) {
    constexpr size_t kOpeningBytes = PrefixFilter::kBytes;
    std::vector<std::string_view> openings;
    for (const auto* words : {&names, &needs}) {
      for (const std::string_view word : *words) {
        auto& list = word.size() < kOpeningBytes ? shortWords_ : openings;
        if (!word.empty() && (list.empty() || list.back() != word.substr(0, kOpeningBytes)))
          list.push_back(word.substr(0, kOpeningBytes));
      }
    }
    return openings;
  }

  bool isWanted(std::string_view text, size_t at) const {
    bool wanted = takesEveryLine_;
    needs_.forEachAt(text, at, [&](uint32_t, size_t) { wanted = true; });
    if (at > 0 && isWordByte(text[at - 1])) return wanted;
    names_.forEachAt(text, at, [&](uint32_t, size_t size) {
      wanted |= at + size == text.size() || !isWordByte(text[at + size]);
    });
    return wanted;
  }

  KeywordMatcher names_;
  KeywordMatcher needs_;
  std::vector<std::string_view> shortWords_;
  PrefixFilter openings_;
  bool takesEveryLine_;
};

class LineWordsPass : public Pass {
 public:
  explicit LineWordsPass(const PassSetup& setup)
      : settings_(setup.settings),
        rules_(Node::list({Node::map({{"pass", "text"}, {"rules", settings_["rules"]}})}),
               setup.profile, setup.dictionary),
        keptLines_(settings_["keep-lines"].texts()),
        keptAfter_(settings_["keep-after"].texts()),
        noRulesOn_(settings_["no-rules-on"].texts()),
        stopsEarly_(settings_["pyahocorasick"].choice({"2", "1"}) == 0) {
    settings_.allowKeys({"json-files", "libraries-left-out", "names", "rules", "keep-lines",
                         "keep-after", "no-rules-on", "pyahocorasick"});
    addRows(setup.dictionary.builtIn());
    for (const std::string& path : settings_["json-files"].texts()) names_.read(path);
    for (const auto& [from, to] : settings_["names"].entries()) add(from, to.text());
    addRows(setup.dictionary.overrides());
  }

  void prepare() const override { rules_.prepare(); }

  void survey(Project& project) override {
    for (size_t file = 0; file < project.files.size(); ++file)
      project.files.addSalt(file, names_.hash);
  }

  void run(Draft& draft) const override {
    convertToUtf8(draft);
    const std::string_view text = draft.text();
    for (const ByteRange range : finder_->linesIn(text)) {
      const std::string_view line = text.substr(range.begin, range.end - range.begin);
      if (isKept(text, range) || draft.isKept(range.begin)) continue;
      draft.replace(range, afterRules(renamed(line), draft), "line-words");
    }
  }

 private:
  void add(std::string_view from, std::string_view to) {
    names_.keys.push_back(from);
    names_.values.push_back(to);
  }

  void addRows(const std::vector<Table>& tables) {
    const std::vector<std::string> leftOut = settings_["libraries-left-out"].texts();
    for (const Table& table : tables) {
      for (const Row& row : table.rows()) {
        if (!row.to.empty() && std::ranges::find(leftOut, row.facts->library) == leftOut.end())
          add(row.from, row.to);
      }
    }
  }

  LineFinder makeFinder() const {
    std::vector<std::string_view> needs;
    for (const Node& rule : settings_["rules"].items())
      needs.push_back(rule[rule.has("regex") ? "needs" : "find"].text());
    return {names_.keys, needs};
  }

  bool isKept(std::string_view text, ByteRange line) const {
    const size_t before = line.begin == 0 ? 0 : lineAround(text, line.begin - 1).begin;
    return containsAny(text.substr(before, line.begin - before), keptAfter_) ||
           std::ranges::find(keptLines_, text.substr(line.begin, line.end - line.begin)) !=
               keptLines_.end();
  }

  std::string renamed(std::string_view line) const {
    std::string result;
    size_t done = 0;
    for (const auto [begin, end, keyword] : longMatches(finder_->names(), line, stopsEarly_)) {
      if (!isWholeWord(line, begin, end)) continue;
      result.append(line, done, begin - done).append(names_.values[keyword]);
      done = end;
    }
    return result.append(line, done);
  }

  std::string afterRules(const std::string& line, const Draft& file) const {
    if (containsAny(line, noRulesOn_)) return line;
    Draft draft(line, file.file(), file.project(), {});
    rules_.run(draft);
    return std::string(draft.text());
  }

  const Node& settings_;
  Pipeline rules_;
  JsonPairs names_;
  std::vector<std::string> keptLines_;
  std::vector<std::string> keptAfter_;
  std::vector<std::string> noRulesOn_;
  bool stopsEarly_;
  Lazy<LineFinder> finder_{[this] { return makeFinder(); }};
};

}  // namespace

std::unique_ptr<Pass> makeLineWordsPass(const PassSetup& setup) {
  return std::make_unique<LineWordsPass>(setup);
}

}  // namespace hipify
