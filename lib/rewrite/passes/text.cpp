// Ordered literal and RE2 rules. Each rule works on the result of the one before.

#include <array>

#include "profile/path_condition.h"
#include "rewrite/pass.h"
#include "support/lazy.h"
#include "support/search/keyword_matcher.h"
#include "support/search/regex.h"

namespace hipify {
namespace {

struct TextRule {
  PathCondition condition;
  std::string_view spelling;
  std::string_view literal;  ///< For a regular expression: text without which it cannot match.
  std::unique_ptr<const RE2> regex;
  std::string replacement;
  std::vector<std::string> notAfter;
};

TextRule readRule(const Node& node) {
  node.allowKeys({"for", "find", "regex", "needs", "replace", "not-after"});
  TextRule rule{.condition = PathCondition(node["for"]),
                .replacement = node["replace"].text(),
                .notAfter = node["not-after"].texts()};
  if (!node.has("regex")) {
    rule.spelling = rule.literal = node.required("find").text();
    if (rule.literal.empty()) node.fail("'find' is empty");
    return rule;
  }
  rule.spelling = node["regex"].text();
  rule.literal = node["needs"].text();
  rule.regex = compileRegex(node["regex"]);
  std::string problem;
  if (!rule.regex->CheckRewriteString(rule.replacement, &problem)) node["replace"].fail(problem);
  return rule;
}

std::vector<TextRule> readRules(const Node& settings) {
  settings.allowKeys({"rules"});
  std::vector<TextRule> rules;
  for (const Node& node : settings["rules"].items()) rules.push_back(readRule(node));
  return rules;
}

std::vector<std::string_view> literalsOf(const std::vector<TextRule>& rules) {
  std::vector<std::string_view> literals;
  literals.reserve(rules.size());
  for (const TextRule& rule : rules) literals.push_back(rule.literal);
  return literals;
}

bool isAllowedAt(const TextRule& rule, const Draft& draft, size_t at) {
  for (const std::string& context : rule.notAfter) {
    if (draft.text().substr(0, at).ends_with(context)) return false;
  }
  return !draft.isKept(at);
}

void applyLiteral(const TextRule& rule, Draft& draft) {
  for (size_t at = 0; (at = findText(draft.text(), rule.literal, at)) != npos;) {
    const bool allowed = isAllowedAt(rule, draft, at);
    if (allowed) draft.replace({at, at + rule.literal.size()}, rule.replacement, rule.spelling);
    at += allowed ? rule.literal.size() : 1;
  }
}

void applyRegex(const TextRule& rule, Draft& draft) {
  const re2::StringPiece text = pieceOf(draft.text());
  std::array<re2::StringPiece, 10> groups;
  const int count = RE2::MaxSubmatch(rule.replacement) + 1;
  for (size_t at = 0; at <= text.size() && rule.regex->Match(text, at, text.size(), RE2::UNANCHORED,
                                                             groups.data(), count);) {
    const size_t begin = groups[0].data() - text.data();
    at = begin + 1;
    if (!isAllowedAt(rule, draft, begin)) continue;
    std::string replacement;
    rule.regex->Rewrite(&replacement, rule.replacement, groups.data(), count);
    draft.replace({begin, begin + groups[0].size()}, std::move(replacement), rule.spelling);
    at = std::max(at, begin + groups[0].size());
  }
}

class TextRules {
 public:
  explicit TextRules(const Node& settings)
      : rules_(readRules(settings)), matcher_(literalsOf(rules_)) {
    // The matcher reports the last of equal literals only.
    for (const TextRule& rule : rules_) {
      size_t last = rules_.size() - 1;
      while (rules_[last].literal != rule.literal) --last;
      keywordOfRule_.push_back(last);
    }
  }

  void apply(Draft& draft) const {
    constexpr size_t kRulesWorthOneScan = 5;
    std::vector<bool> present;
    for (size_t index = 0; index < rules_.size(); ++index) {
      const TextRule& rule = rules_[index];
      if (!rule.condition.matches(draft.file().path)) continue;
      if (rules_.size() >= kRulesWorthOneScan && !rule.literal.empty()) {
        if (present.empty()) present = matcher_.presentIn(draft.text());
        if (!present[keywordOfRule_[index]]) continue;
      }
      if (!rule.regex) {
        applyLiteral(rule, draft);
      } else if (contains(draft.text(), rule.literal)) {
        applyRegex(rule, draft);
      }
      if (draft.commit()) present.clear();
    }
  }

 private:
  std::vector<TextRule> rules_;
  KeywordMatcher matcher_;
  std::vector<size_t> keywordOfRule_;
};

class TextPass : public Pass {
 public:
  explicit TextPass(const Node& settings) : rules_([&settings] { return TextRules(settings); }) {}
  void prepare() const override { *rules_; }
  void run(Draft& draft) const override { rules_->apply(draft); }

 private:
  Lazy<TextRules> rules_;
};

}  // namespace

std::unique_ptr<Pass> makeTextPass(const PassSetup& setup) {
  return std::make_unique<TextPass>(setup.settings);
}

}  // namespace hipify
