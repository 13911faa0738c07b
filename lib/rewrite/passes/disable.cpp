// Switches off what a target cannot compile: functions, calls, constants or a whole file.
// An entry that matches nothing is reported, since it no longer does what its author meant.

#include "rewrite/pass.h"

namespace hipify {
namespace {

constexpr std::string_view kRule = "disable";

struct Definition {
  size_t name = 0;
  size_t body = 0;  // Its `{`.
};

// If the tokens from `at` spell `name`, which may be several as in `THNN_(update)`: their end.
size_t matchName(const Tokens& tokens, size_t at, const Tokens& name) {
  for (size_t i = 0; i < name.size(); ++i) {
    if (!tokens[at + i].is(name[i].text)) return 0;
  }
  return name.size() == 0 ? 0 : at + name.size();
}

// `name` may include the return type and the parameters, to choose one overload.
std::vector<Definition> findDefinitions(const Tokens& tokens, const std::string& name) {
  const Tokens wanted(name);
  std::vector<Definition> found;
  for (size_t at = 0; at < tokens.size(); ++at) {
    size_t next = matchName(tokens, at, wanted);
    if (next == 0 || tokens[at].inDirective) continue;
    if (tokens[next].is("(") && tokens[next].hasPartner()) next = tokens[next].partner + 1;
    if (!tokens[next - 1].is(")")) continue;
    while (tokens[next].isOneOf("const", "noexcept", "override", "final")) ++next;
    if (!tokens[next].is("{") || !tokens[next].hasPartner()) continue;
    found.push_back({at, next});
    at = tokens[next].partner;
  }
  return found;
}

// With its `template <...>` and attributes.
size_t startOfDeclaration(const Tokens& tokens, size_t at) {
  while (at > 0 && !tokens[at - 1].inDirective && !tokens[at - 1].isOneOf(";", "{", "}", ":")) --at;
  return at;
}

class DisablePass : public Pass {
 public:
  explicit DisablePass(const Node& settings) : settings_(settings) {
    settings.allowKeys(
        {"stub", "stub-body", "guard", "guard-file", "calls", "words", "texts", "listed-in"});
    // Reading everything once reports a wrong shape before any file is touched.
    if (!settings["stub"].texts().empty()) settings.required("stub-body").text();
    settings["guard-file"].text();
    for (const auto& [condition, names] : settings["guard"].entries()) names.texts();
    for (const char* key : {"calls", "words", "texts"}) {
      for (const auto& [from, to] : settings[key].entries()) {
        if (from.empty()) to.fail(cat("cannot replace nothing with '", to.text(), "'"));
        to.text();
      }
    }
  }

  // Each entry works on the result of the one before.
  void run(Draft& draft) const override {
    for (const std::string& name : settings_["stub"].texts()) {
      finish(draft, stub(draft, name), "definition of", name);
    }
    for (const auto& [condition, names] : settings_["guard"].entries()) {
      for (const std::string& name : names.texts()) {
        finish(draft, guard(draft, name, condition), "definition of", name);
      }
    }
    if (const std::string& condition = settings_["guard-file"].text(); !condition.empty()) {
      guardFile(draft, condition);
    }
    for (const auto& [name, value] : settings_["calls"].entries()) {
      finish(draft, replaceCalls(draft, name, value.text()), "call of", name);
    }
    for (const auto& [from, to] : settings_["words"].entries()) {
      finish(draft, replaceText(draft, from, to.text(), /*wholeWords=*/true), "word", from);
    }
    for (const auto& [from, to] : settings_["texts"].entries()) {
      finish(draft, replaceText(draft, from, to.text(), /*wholeWords=*/false), "text", from);
    }
  }

 private:
  void finish(Draft& draft, bool matched, std::string_view kind, const std::string& name) const {
    draft.commit();
    if (matched || draft.mayBeTranslated()) return;
    const std::string& list = settings_["listed-in"].text();
    draft.report(0, {.level = Level::Warning,
                     .check = "unused-entry",
                     .message = cat("this file has no ", kind, " '", name, "', which ",
                                    list.empty() ? "the profile" : list, " lists"),
                     .subject = name});
  }

  bool stub(Draft& draft, const std::string& name) const {
    const Tokens& tokens = draft.tokens();
    const std::vector<Definition> found = findDefinitions(tokens, name);
    for (const Definition& function : found) {
      // Only white space goes with the body: a comment before it stays.
      size_t begin = tokens[function.body].begin;
      const size_t signatureEnd = tokens[function.body - 1].end();
      if (trimmed(draft.text().substr(signatureEnd, begin - signatureEnd)).empty())
        begin = signatureEnd;
      draft.replace({begin, tokens[tokens[function.body].partner].end()},
                    cat("{\n", settings_["stub-body"].text(), "\n}"), kRule);
    }
    return !found.empty();
  }

  static bool guard(Draft& draft, const std::string& name, const std::string& condition) {
    const Tokens& tokens = draft.tokens();
    const std::string opening = cat("#if ", condition, '\n');
    const std::vector<Definition> found = findDefinitions(tokens, name);
    for (const Definition& function : found) {
      const Token& first = tokens[startOfDeclaration(tokens, function.name)];
      const size_t last = tokens[function.body].partner;
      const std::string_view above = draft.text().substr(0, first.begin);
      const size_t line = above.find_last_not_of(" \t") + 1;
      const bool startsLine = line == 0 || above[line - 1] == '\n';
      if (above.substr(0, line).ends_with(opening)) continue;
      draft.insert(startsLine ? line : first.begin, cat(startsLine ? "" : "\n", opening), kRule);
      const bool endsLine = last + 1 == tokens.size() || tokens[last + 1].startsLine;
      draft.insert(tokens[last].end(), endsLine ? "\n#endif" : "\n#endif\n", kRule);
    }
    return !found.empty();
  }

  // All that follows the last include, or the #if around it: the new #if must nest properly.
  static void guardFile(Draft& draft, const std::string& condition) {
    const Tokens& tokens = draft.tokens();
    const std::string opening = cat("#if ", condition, '\n');
    size_t begin = 0;
    for (const Directive& directive : tokens.directives()) {
      if (directive.name != "include") continue;
      const Branch* branch = draft.source().conditionals().branchAt(directive.first);
      while (branch != nullptr && branch->chain->parent != nullptr) branch = branch->chain->parent;
      if (branch == nullptr) {
        begin = tokens.offsetAfter(directive);
      } else if (tokens.indexAt(branch->chain->text.end) < tokens.size()) {
        // An include guard reaches to the end of the file, and is guarded whole.
        begin = branch->chain->text.end;
      }
    }
    if (draft.mayBeTranslated() && contains(draft.text(), opening) &&
        draft.text().ends_with("\n#endif"))
      return;
    const bool atLineStart = begin == 0 || draft.text()[begin - 1] == '\n';
    draft.insert(begin, cat(atLineStart ? "" : "\n", opening), kRule);
    draft.insert(draft.text().size(), "\n#endif", kRule);
    draft.commit();
  }

  static bool replaceCalls(Draft& draft, const std::string& name, const std::string& value) {
    const Tokens& tokens = draft.tokens();
    const Tokens wanted(name);
    bool matched = false;
    for (size_t at = 0; at < tokens.size(); ++at) {
      const size_t open = matchName(tokens, at, wanted);
      if (open == 0 || !tokens[open].is("(") || !tokens[open].hasPartner()) continue;
      draft.replace({tokens[at].begin, tokens[tokens[open].partner].end()}, value, kRule);
      at = tokens[open].partner;
      matched = true;
    }
    return matched;
  }

  static bool replaceText(Draft& draft, std::string_view from, const std::string& to,
                          bool wholeWords) {
    const std::string_view text = draft.text();
    const auto isBoundary = [&](size_t at) {
      return (at > 0 && isWordByte(text[at - 1])) != (at < text.size() && isWordByte(text[at]));
    };
    const size_t inside = to.find(from);
    bool matched = false;
    for (size_t at = 0; (at = findText(text, from, at)) != npos; ++at) {
      if (wholeWords && !(isBoundary(at) && isBoundary(at + from.size()))) continue;
      matched = true;
      if (draft.mayBeTranslated() && inside <= at && text.substr(at - inside).starts_with(to))
        continue;
      draft.replace({at, at + from.size()}, to, kRule);
      at += from.size() - 1;
    }
    return matched;
  }

  const Node& settings_;
};

}  // namespace

std::unique_ptr<Pass> makeDisablePass(const PassSetup& setup) {
  return std::make_unique<DisablePass>(setup.settings);
}

}  // namespace hipify
