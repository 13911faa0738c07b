// Applies a profile's own rules to a CMake file, command by command. The first rule to match a
// piece of text decides it.

#include <algorithm>
#include <array>
#include <map>

#include "buildfiles/cmake/syntax.h"
#include "rewrite/pass.h"
#include "support/search/regex.h"

namespace hipify {
namespace {

constexpr int kMaxGroups = 10;

std::unique_ptr<const RE2> optionalRegex(const Node& pattern) {
  return pattern.isNull() ? nullptr : compileRegex(pattern);
}

struct Rule {
  explicit Rule(const Node& rule)
      : settings(rule),
        find(compileRegex(rule.required("find"))),
        in(optionalRegex(rule["in"])),
        inFile(optionalRegex(rule["in-file"])) {
    rule.allowKeys({"find", "in", "in-file", "to", "before", "after", "warning", "note"});
    const auto& named = find->NamedCapturingGroups();
    if (const auto it = named.find("it"); it != named.end()) subject = it->second;
    if (find->NumberOfCapturingGroups() >= kMaxGroups) rule["find"].fail("too many groups");
  }

  const Node& settings;
  std::unique_ptr<const RE2> find;
  std::unique_ptr<const RE2> in;
  std::unique_ptr<const RE2> inFile;
  int subject = 0;  // The group that is replaced or reported.
};

class CommandConverter {
 public:
  CommandConverter(Draft& draft, std::string_view code, ByteRange command, const Node& variables)
      : draft_(draft),
        command_(command),
        text_(code.substr(command.begin, command.end - command.begin)),
        variables_(variables) {}

  void apply(const Rule& rule) {
    if (rule.in && !partialMatch(text_, *rule.in)) return;
    const int count = rule.find->NumberOfCapturingGroups() + 1;
    for (size_t from = 0;
         from < text_.size() && rule.find->Match(pieceOf(text_), from, text_.size(),
                                                 RE2::UNANCHORED, groups_.data(), count);) {
      const re2::StringPiece subject = groups_[groups_[rule.subject].data() ? rule.subject : 0];
      const size_t begin = subject.data() - text_.data(), end = begin + subject.size();
      from = std::max(end, from + 1);
      if (claim(begin, end)) act(rule, {command_.begin + begin, command_.begin + end}, count);
    }
  }

  // Further commands go on lines of their own, indented as this one is.
  void addNeighbours() {
    if (before_.empty() && after_.empty()) return;
    const std::string_view text = draft_.text();
    const size_t lineStart = text.rfind('\n', command_.begin) + 1;
    const std::string_view indent =
        text.substr(lineStart, text.find_first_not_of(" \t", lineStart) - lineStart);
    for (const std::string& line : before_)
      draft_.insert(lineStart, cat(indent, line, '\n'), "cmake");
    for (const std::string& line : after_)
      draft_.insert(command_.end, cat('\n', indent, line), "cmake");
  }

 private:
  bool claim(size_t begin, size_t end) {
    const auto next = claimed_.upper_bound(begin);
    if (next != claimed_.end() && next->second < end) return false;
    claimed_[end] = begin;
    return true;
  }

  std::string expand(const Rule& rule, const std::string& pattern, int count) const {
    std::string text;
    rule.find->Rewrite(&text, pattern, groups_.data(), count);
    for (const auto& [name, value] : variables_.entries()) {
      text = replaceAll(text, cat("{{", name, "}}"), join(value.texts(), ";"));
    }
    return text;
  }

  void act(const Rule& rule, ByteRange range, int count) {
    const Node& settings = rule.settings;
    if (settings.has("to"))
      draft_.replace(range, expand(rule, settings["to"].text(), count), "cmake");
    for (const auto& [key, lines] : {std::pair("before", &before_), {"after", &after_}}) {
      for (const std::string& pattern : settings[key].texts()) {
        std::string line = expand(rule, pattern, count);
        if (std::ranges::count(*lines, line) == 0) lines->push_back(std::move(line));
      }
    }
    for (const auto& [key, level] : {std::pair("warning", Level::Warning), {"note", Level::Note}}) {
      if (!settings.has(key)) continue;
      const std::string_view found = draft_.text().substr(range.begin, range.end - range.begin);
      const std::string subject(trimmed(found.substr(0, found.find('\n'))));
      draft_.report(range.begin, {.level = level,
                                  .check = "build-file",
                                  .message = cat('\'', subject, "' ", settings[key].text()),
                                  .subject = subject,
                                  .handled = level == Level::Note});
    }
  }

  Draft& draft_;
  ByteRange command_;
  std::string_view text_;
  const Node& variables_;
  std::array<re2::StringPiece, kMaxGroups> groups_;
  std::map<size_t, size_t> claimed_;  // By its end, where each piece begins.
  std::vector<std::string> before_;
  std::vector<std::string> after_;
};

class CmakePass : public Pass {
 public:
  explicit CmakePass(const Node& settings) : variables_(settings["variables"]) {
    settings.allowKeys({"variables", "rules"});
    for (const Node& rule : settings["rules"].items()) rules_.emplace_back(rule);
  }

  void run(Draft& draft) const override {
    const buildfiles::CMakeFile parsed(draft.text());
    if (parsed.unclosed != npos) {
      draft.reject(parsed.unclosed, "build-file", "this command has no closing parenthesis");
      return;
    }
    std::vector<const Rule*> rules;
    for (const Rule& rule : rules_) {
      if (!rule.inFile || partialMatch(parsed.code, *rule.inFile)) rules.push_back(&rule);
    }
    for (const buildfiles::CMakeCommand& command : parsed.commands) {
      CommandConverter converter(draft, parsed.code, command.range, variables_);
      for (const Rule* rule : rules) converter.apply(*rule);
      converter.addNeighbours();
    }
  }

 private:
  const Node& variables_;
  std::vector<Rule> rules_;
};

}  // namespace

std::unique_ptr<Pass> makeCmakePass(const PassSetup& setup) {
  return std::make_unique<CmakePass>(setup.settings);
}

}  // namespace hipify
