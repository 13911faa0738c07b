// Renames identifiers by table, and reports those that have no counterpart.

#include <algorithm>

#include "rewrite/pass.h"
#include "rewrite/table_names.h"
#include "rewrite/unsupported.h"
#include "source/macro_uses.h"

namespace hipify {
namespace {

constexpr std::string_view kRule = "names";

bool holdsNoCode(const Directive& directive) {
  return directive.name.starts_with("include") || directive.name == "error" ||
         directive.name == "warning";
}

class NamesPass : public Pass {
 public:
  explicit NamesPass(const PassSetup& setup)
      : dictionary_(setup.dictionary),
        members_(setup.settings["members"]),
        tags_(setup.settings["tags"]),
        dropped_(setup.settings["drop"].texts()) {
    setup.settings.allowKeys({"members", "tags", "drop"});
    for (const auto& entry : tags_.entries()) entry.second.text();
    filter_.add(dictionary_.filter());
    for (const std::string& word : dropped_) filter_.add(word);
    for (const auto& [name, replacement] : members_.entries()) {
      replacement.text();
      filter_.add(name);
    }
  }

  void run(Draft& draft) const override {
    const Tokens& tokens = draft.tokens();
    size_t done = 0;
    for (const size_t index : tokens.passing(filter_)) {
      if (index < done) continue;
      const Token& token = tokens[index];
      if (token.inDirective && token.startsLine && holdsNoCode(*tokens.directiveOf(index))) {
        done = tokens.directiveOf(index)->last;
      } else if (const std::optional<TokenRange> header = probeAt(tokens, index)) {
        done = header->last;
      } else if (const NameUse use = findNameAt(tokens, index, dictionary_)) {
        if (!draft.isKept(token.begin)) translate(draft, use);
        done = use.tokens.last;
      } else if (token.isIdentifier()) {
        translateUnlisted(draft, index);
      }
    }
  }

 private:
  void translate(Draft& draft, const NameUse& use) const {
    const Tokens& tokens = draft.tokens();
    const size_t first = use.tokens.first;
    const Row& row = *use.entry.row;
    // `my_##cudaFree` builds a name of the project's own.
    if (tokens[first - 1].is("##") && !tokens[first - 2].is(",")) return;
    if (use.entry.to.empty()) {
      if (!isOperandOfDefined(tokens, first) && !isMemberName(tokens, first) &&
          !draft.isDeclared(row.from)) {
        draft.report(tokens[first].begin, unsupported(row.from, row, dictionary_));
      }
      return;
    }
    if (row.facts->kind == RowKind::Function && use.entry.to != row.from &&
        draft.isDeclared(tokens[first].text))
      return;
    std::string to(use.entry.to);
    if (row.facts->typedefOnly && tokens[first - 1].isOneOf("struct", "enum", "union"))
      to = afterKeyword(draft, use);
    draft.replace({tokens[first].begin, tokens[use.tokens.last - 1].end()}, std::move(to), kRule);
    if (!row.facts->needs.empty()) draft.requireInclude(row.facts->needs);
  }

  /// For `struct Name`, where the counterpart is a typedef. Code writes that to need no header, so
  /// the target's own tag is used if it is known. Otherwise the keyword goes.
  std::string afterKeyword(Draft& draft, const NameUse& use) const {
    const Tokens& tokens = draft.tokens();
    const size_t keyword = use.tokens.first - 1;
    const Token next = tokens[use.tokens.last];
    const std::string& tag = tags_[use.entry.to].text();
    if (tag.empty() || next.is("{")) {
      if (!next.isOneOf("{", ";")) dropWord(draft, keyword);
      return std::string(use.entry.to);
    }
    if (!next.is(";") || tokens[keyword - 1].is("friend")) return tag;
    // In C++, the name can be used alone from here on.
    draft.insert(tokens[keyword].begin, "typedef ", kRule);
    return cat(tag, ' ', use.entry.to);
  }

  void translateUnlisted(Draft& draft, size_t index) const {
    const Tokens& tokens = draft.tokens();
    const Token& token = tokens[index];
    if (tokens[index - 1].isOneOf(".", "->")) {
      const Node& member = members_[token.text];
      if (!member.isNull() && !draft.isKept(token.begin))
        draft.replace(token, member.text(), kRule);
    } else if (std::ranges::find(dropped_, token.text) != dropped_.end() &&
               !draft.isKept(token.begin)) {
      const Directive* directive = tokens.directiveOf(index);
      if (directive == nullptr || (directive->defines() && index > directive->operand()))
        dropWord(draft, index);
    }
  }

  static void dropWord(Draft& draft, size_t index) {
    const Token& word = draft.tokens()[index];
    draft.replace(
        {word.begin, word.end() + (draft.text().substr(word.end()).starts_with(' ') ? 1 : 0)}, "",
        kRule);
  }

  const Dictionary& dictionary_;
  const Node& members_;
  const Node& tags_;
  std::vector<std::string> dropped_;
  WordFilter filter_ = {"#", "__has_include"};
};

}  // namespace

std::unique_ptr<Pass> makeNamesPass(const PassSetup& setup) {
  return std::make_unique<NamesPass>(setup);
}

}  // namespace hipify
