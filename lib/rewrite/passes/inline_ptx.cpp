// Turns `asm` statements that hold PTX into C++, and reports those that must stay.

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <utility>

#include <llvm/ADT/STLExtras.h>

#include "ptx/translation.h"
#include "rewrite/capability_branches.h"
#include "rewrite/pass.h"
#include "source/macros.h"
#include "support/lazy.h"

namespace hipify {
namespace {

constexpr std::string_view kRule = "inline-ptx";

/// One file's statements.
class FileTranslation {
 public:
  FileTranslation(Draft& draft, const Lazy<ptx::InstructionSet>& instructions,
                  const ptx::ProfileRules& rules, bool translates)
      : draft_(draft),
        tokens_(draft.tokens()),
        instructions_(instructions),
        rules_(rules),
        translates_(translates) {}

  void run(std::string_view advice) {
    for (const ptx::AsmPlace& place : ptx::findAsmStatements(tokens_)) {
      if (!draft_.isKept(tokens_[place.keyword].begin))
        translate(place.keyword, place.content, place.isInCall);
    }
    defineLastingRegisters();
    for (const Statement& statement : statements_) report(statement, advice);
  }

 private:
  struct Statement {
    size_t keyword;
    ptx::Outcome outcome;
  };

  void translate(size_t keyword, TokenRange content, bool isInCall) {
    const Source& source = draft_.source();
    const Scope* function = source.scopes().at(keyword).function;
    // A macro's statements run wherever it is used.
    if (function != nullptr && tokens_[function->open].inDirective != tokens_[keyword].inDirective)
      function = nullptr;
    ptx::RegisterScopes own;
    ptx::RegisterScopes& registers =
        function != nullptr && translates_ ? registers_[function->open] : own;
    ptx::Outcome outcome =
        ptx::translate(source, content, {*instructions_, rules_, registers, function != nullptr});
    if (outcome.opcode.empty()) return;
    if (!translates_) outcome = {outcome.opcode};
    if (outcome.code) {
      const ByteRange range{tokens_[keyword].begin, tokens_[content.last].end()};
      const std::string lineEnd = lineEndAt(keyword);
      const bool guardsCommas =
          isInCall || (tokens_[keyword].inDirective && outcome.code->isExpression);
      const ptx::Place place{indentationAt(range.begin), lineEnd, guardsCommas};
      draft_.replace(range, commentsIn(range, place) + layOut(*outcome.code, place), kRule);
    }
    statements_.push_back({keyword, std::move(outcome)});
  }

  std::string lineEndAt(size_t token) const {
    const std::string_view text = draft_.text();
    const size_t end = text.find('\n');
    const bool hasReturn = end != npos && end > 0 && text[end - 1] == '\r';
    return cat(tokens_[token].inDirective ? " \\" : "", hasReturn ? "\r\n" : "\n");
  }

  std::string_view indentationAt(size_t offset) const {
    const std::string_view line = draft_.text().substr(draft_.text().rfind('\n', offset) + 1);
    return line.starts_with('#') ? "  " : line.substr(0, line.find_first_not_of(" \t"));
  }

  /// The author's, which go ahead of the code.
  std::string commentsIn(ByteRange range, const ptx::Place& place) const {
    const std::vector<ByteRange>& comments = tokens_.comments();
    std::string text;
    for (auto comment = std::ranges::lower_bound(comments, range.begin, {}, &ByteRange::begin);
         comment != comments.end() && comment->begin < range.end; ++comment) {
      text += cat(trimmed(draft_.text().substr(comment->begin, comment->end - comment->begin)),
                  place.lineEnd, place.indentation);
    }
    return text;
  }

  void defineLastingRegisters() {
    for (const auto& [brace, registers] : registers_) {
      for (const ptx::Register& one : registers.lasting())
        draft_.insert(tokens_[brace].end(), ' ' + one.definition(), kRule);
    }
  }

  /// A profile may run the pass more than once, for rules of its own.
  std::function<bool(const Finding&)> isErrorAt(size_t offset) {
    return [place = draft_.originalPosition(offset)](const Finding& finding) {
      return finding.check == kRule && !finding.handled && finding.line == place.line &&
             finding.column == place.column;
    };
  }

  void report(const Statement& statement, std::string_view generalAdvice) {
    const ptx::Outcome& outcome = statement.outcome;
    const size_t offset = tokens_[statement.keyword].begin;
    if (outcome.code || !generalAdvice.empty()) std::erase_if(draft_.findings(), isErrorAt(offset));
    if (!outcome.code) {
      if (llvm::any_of(draft_.findings(), isErrorAt(offset))) return;
      std::string advice = instructions_->adviceFor(outcome.opcode);
      if (advice.empty())
        advice =
            cat(generalAdvice, outcome.reason.empty() ? "" : "; it stays because ", outcome.reason);
      return draft_.report(
          offset, {.check = std::string(kRule),
                   .message = cat("this asm statement holds PTX ('", outcome.opcode, "'), ", advice,
                                  fallbackFor(statement)),
                   .subject = "asm"});
    }
    // One mention of a fallback serves for its whole branch.
    std::string fallback = fallbackFor(statement);
    if (!fallback.empty() &&
        !branchesWithFallback_.insert(draft_.source().conditionals().branchAt(statement.keyword))
             .second)
      fallback.clear();
    for (const auto& [family, subject] : outcome.code->families) {
      draft_.wantSupportHeader((*family)["header"].text());
      const Node& finding = (*family)["finding"];
      const bool isNote = finding["level"].text() == "note";
      if (finding.isNull() || (isNote && !noted_.insert(family).second)) continue;
      draft_.report(offset, {.level = isNote ? Level::Note : Level::Warning,
                             .check = finding["check"].text(),
                             .message = cat('\'', subject, "' ", finding["message"].text(),
                                            std::exchange(fallback, {})),
                             .subject = "asm",
                             .handled = isNote});
    }
    if (fallback.empty()) return;
    draft_.report(offset, {.level = Level::Note,
                           .check = std::string(kRule),
                           .message = cat('\'', outcome.opcode, "' becomes C++", fallback),
                           .subject = "asm",
                           .handled = true});
  }

  /// Names another branch that does the work with less: with no PTX that stays or, beside a
  /// statement that was translated, with none at all.
  std::string fallbackFor(const Statement& statement) {
    const auto isBetter = [&](const Branch* branch) {
      const auto holdsAsMuch = [&](const Statement& other) {
        return branch->tokens.contains(other.keyword) &&
               (statement.outcome.code || !other.outcome.code);
      };
      return doesWork(tokens_, branch->tokens) && std::ranges::none_of(statements_, holdsAsMuch);
    };
    for (const Branch* branch = draft_.source().conditionals().branchAt(statement.keyword);
         branch != nullptr; branch = branch->chain->parent) {
      for (const Branch* other : branch->chain->branches) {
        if (other == branch || !isBetter(other)) continue;
        return cat("; the project has a fallback in the branch at line ",
                   draft_.originalPosition(tokens_[other->directive.first].begin).line);
      }
    }
    return {};
  }

  Draft& draft_;
  const Tokens& tokens_;
  const Lazy<ptx::InstructionSet>& instructions_;
  const ptx::ProfileRules& rules_;
  bool translates_;
  std::map<size_t, ptx::RegisterScopes> registers_;  // By the function's opening brace.
  std::vector<Statement> statements_;
  std::set<const Node*> noted_;
  std::set<const Branch*> branchesWithFallback_;
};

/// A macro's parameter `hi` would take the place of that word in `hipify_ptx::hi`, so it gets
/// another name. Returns whether there was any.
bool renameCapturingParameters(Draft& draft, const Lazy<ptx::InstructionSet>& instructions,
                               const ptx::ProfileRules& rules) {
  const Tokens& tokens = draft.tokens();
  std::map<const Directive*, std::set<std::string>> members;
  for (const ptx::AsmPlace& place : ptx::findAsmStatements(tokens)) {
    const Directive* macro = tokens.directiveOf(place.keyword);
    if (macro == nullptr || !macro->defines() || macroParameters(tokens, *macro).empty() ||
        draft.isKept(tokens[place.keyword].begin))
      continue;
    ptx::RegisterScopes registers;
    const ptx::Outcome outcome =
        ptx::translate(draft.source(), place.content, {*instructions, rules, registers});
    if (outcome.code) members[macro].merge(ptx::memberNamesIn(*outcome.code));
  }
  bool isAnyRenamed = false;
  for (const auto& [macro, names] : members) {
    for (const std::string& name : names) {
      const TokenRange parameters = macroParameters(tokens, *macro);
      std::vector<size_t> uses;
      for (size_t index = parameters.first; index < macro->last; ++index) {
        if (tokens[index].is(name)) uses.push_back(index);
      }
      if (uses.empty() || !parameters.contains(uses[0])) continue;
      std::string fresh = name + '_';
      while (contains(tokens.textOf(*macro), fresh) || names.contains(fresh)) fresh += '_';
      for (const size_t use : uses) draft.replace(tokens[use], fresh, kRule);
      isAnyRenamed = true;
    }
  }
  return isAnyRenamed;
}

class InlinePtxPass : public Pass {
 public:
  explicit InlinePtxPass(const Node& settings)
      : advice_(settings["advice"].text()),
        extent_(Extent(settings["built-in"].choice({"none", "plain", "all"}))),
        rules_(settings) {
    settings.allowKeys({"built-in", "registers", "instructions", "advice", "memory-barrier"});
  }

  void prepare() const override { rules_.prepare(); }

  void run(Draft& draft) const override {
    if (!contains(draft.text(), "asm")) return;
    const bool translates = extent_ != Extent::None || !rules_.isEmpty();
    if (translates && renameCapturingParameters(draft, instructions_, rules_)) draft.commit();
    FileTranslation(draft, instructions_, rules_, translates).run(advice_);
  }

 private:
  using Extent = ptx::InstructionSet::Extent;

  std::string advice_;
  Extent extent_;
  ptx::ProfileRules rules_;
  Lazy<ptx::InstructionSet> instructions_{[this] { return ptx::InstructionSet(extent_); }};
};

}  // namespace

std::unique_ptr<Pass> makeInlinePtxPass(const PassSetup& setup) {
  return std::make_unique<InlinePtxPass>(setup.settings);
}

}  // namespace hipify
