// Renames modules, attributes and device strings in Python, on tokens. Comments, prose and the
// project's own names stay.

#include <algorithm>
#include <map>

#include <llvm/ADT/STLExtras.h>

#include "rewrite/pass.h"
#include "source/python_module.h"
#include "support/failure.h"
#include "support/limits.h"
#include "support/paths.h"
#include "support/search/regex.h"

namespace hipify {
namespace {

using PythonToken = python::Token;
using PythonTokens = std::span<const PythonToken>;
using Kind = PythonToken::Kind;

constexpr std::string_view kRule = "python-names";

struct StringRule {
  explicit StringRule(const Node& rule)
      : match(compileRegex(rule.required("match"))),
        replace(rule.required("replace")),
        in(rule["in"].texts()),
        notIn(rule["not-in"].texts()),
        notInFiles(rule["not-in-files"].texts()),
        isKey(rule["key"].flag()) {
    rule.allowKeys({"match", "replace", "in", "not-in", "not-in-files", "key"});
  }

  std::unique_ptr<const RE2> match;
  const Node& replace;
  std::vector<std::string> in;  ///< Functions whose argument it must be.
  std::vector<std::string> notIn;
  std::vector<std::string> notInFiles;
  bool isKey;
};

std::string_view textAt(PythonTokens tokens, size_t index) {
  return index < tokens.size() ? tokens[index].text : "";
}

/// How many tokens at the start make a name with dots.
size_t dottedLength(PythonTokens tokens) {
  size_t length = tokens.empty() ? 0 : 1;
  while (textAt(tokens, length) == "." && length + 1 < tokens.size() &&
         tokens[length + 1].kind == Kind::Name)
    length += 2;
  return length;
}

std::string spelled(PythonTokens tokens) {
  std::string text;
  for (const PythonToken& token : tokens) text += token.text;
  return text;
}

class Renamer {
 public:
  /// The module's text stands at `offset` in the draft.
  Renamer(Draft& draft, const Node& settings, const std::vector<StringRule>& strings,
          const python::Module& module, size_t offset, size_t depth = 0)
      : draft_(draft),
        settings_(settings),
        strings_(strings),
        module_(module),
        offset_(offset),
        depth_(depth) {}

  void run() {
    python::forEachStatement(module_.statements(), [&](const python::Statement& statement) {
      if (statement.isDocstring()) return;
      for (PythonTokens rest = statement.tokens; !rest.empty();) {
        const size_t end = python::findOutsideBrackets(rest, ";");
        if (end > 0) renameStatement(rest.first(end));
        rest = rest.subspan(std::min(end + 1, rest.size()));
      }
    });
  }

 private:
  size_t offsetOf(std::string_view part) const {
    return offset_ + (part.data() - module_.text().data());
  }

  void replace(PythonTokens tokens, std::string text) {
    const std::string_view last = tokens.back().text;
    draft_.replace({offsetOf(tokens[0].text), offsetOf(last) + last.size()}, std::move(text),
                   kRule);
  }

  /// By the longest start of the dotted name that the table has. Returns its length.
  size_t renameStart(PythonTokens tokens, std::string_view table) {
    for (size_t length = dottedLength(tokens); length > 0; length -= std::min<size_t>(length, 2)) {
      const Node& renamed = settings_[table][spelled(tokens.first(length))];
      if (renamed.isNull()) continue;
      replace(tokens.first(length), renamed.text());
      return length;
    }
    return 0;
  }

  void renameStatement(PythonTokens tokens) {
    if (tokens[0].text == "from") return renameFromImport(tokens);
    if (tokens[0].text != "import") return renameExpression(tokens);
    for (size_t index = 1; index < tokens.size(); ++index) {
      if (index > 1 && tokens[index - 1].text != ",") continue;
      const PythonTokens rest = tokens.subspan(index);
      const size_t length = dottedLength(rest);
      // `import a.b` also binds `a`.
      if (renameStart(rest, "modules") > 0 && textAt(rest, length) != "as") {
        const std::string_view last = rest[length - 1].text;
        draft_.insert(offsetOf(last) + last.size(), cat(", ", rest[0].text), kRule);
      }
    }
  }

  /// Each imported name may have moved to another module.
  void renameFromImport(PythonTokens tokens) {
    const size_t keyword = python::findOutsideBrackets(tokens, "import");
    if (keyword < 2 || keyword + 1 >= tokens.size()) return;
    const std::string module = spelled(tokens.subspan(1, keyword - 1));
    PythonTokens rest = tokens.subspan(keyword + 1);
    if (rest.size() > 1 && rest[0].text == "(") rest = rest.subspan(1, rest.size() - 2);
    std::vector<PythonTokens> items;
    while (!rest.empty()) {
      const size_t comma = python::findOutsideBrackets(rest, ",");
      if (comma > 0) items.push_back(rest.first(comma));
      rest = rest.subspan(std::min(comma + 1, rest.size()));
    }
    const auto homeOf = [&](PythonTokens item) -> const Node& {
      return settings_["imports"][cat(module, '.', item[0].text)];
    };
    if (llvm::all_of(items, [&](PythonTokens item) { return homeOf(item).isNull(); })) {
      renameStart(tokens.subspan(1), "modules");
      return renameExpression(tokens.subspan(keyword));
    }
    const auto renamed = [&](std::string_view table, std::string_view name) {
      return settings_[table].has(name) ? settings_[table][name].text() : std::string(name);
    };
    std::map<std::string, std::vector<std::string>> namesByModule;
    for (const PythonTokens item : items) {
      const std::string own = renamed("names", item[0].text);
      const std::string home =
          homeOf(item).isNull() ? cat(renamed("modules", module), '.', own) : homeOf(item).text();
      const std::string name = home.substr(home.rfind('.') + 1);
      const std::string alias = item.size() > 1 ? std::string(item.back().text) : own;
      namesByModule[home.substr(0, home.rfind('.'))].push_back(
          name == alias ? name : cat(name, " as ", alias));
    }
    std::vector<std::string> statements;
    statements.reserve(namesByModule.size());
    for (const auto& [home, names] : namesByModule)
      statements.push_back(cat("from ", home, " import ", join(names, ", ")));
    replace(tokens, join(statements, "; "));
  }

  void renameExpression(PythonTokens tokens) {
    std::vector<std::string_view> calls = {""};
    for (size_t index = 0; index < tokens.size(); ++index) {
      const PythonToken& token = tokens[index];
      const std::string_view before = textAt(tokens, index - 1), after = textAt(tokens, index + 1);
      if (token.kind == Kind::String) {
        const bool isKey =
            (after == ":" && before != "==" && before != "!=") || (before == "[" && after == "]");
        renameString(token, before == "/" || after == "/" ? "/" : calls.back(), isKey);
      } else if (token.kind == Kind::Name) {
        index += std::max<size_t>(renameName(tokens.subspan(index), before, calls.back()), 1) - 1;
      } else if (token.text == "(") {
        calls.push_back(before);
      } else if (token.text == ")" && calls.size() > 1) {
        calls.pop_back();
      }
    }
  }

  size_t renameName(PythonTokens tokens, std::string_view before, std::string_view call) {
    if (before != ".") {
      if (const size_t length = renameStart(tokens, "paths")) return length;
      if (textAt(tokens, 1) == "=" && !settings_["keywords"][call].isNull()) {
        const Node& renamed = settings_["keywords"][call][tokens[0].text];
        if (!renamed.isNull()) replace(tokens.first(1), renamed.text());
        return 1;
      }
    } else if (const size_t length = renameStart(
                   tokens.first(1), textAt(tokens, 1) == "(" ? "methods" : "attributes")) {
      return length;
    }
    return renameStart(tokens, "names");
  }

  void renameString(const PythonToken& token, std::string_view call, bool isKey) {
    const size_t quote = token.text.find_first_of("'\"");
    const std::string_view content = token.text.substr(quote + 1, token.text.size() - quote - 2);
    const bool isFormat = token.text.substr(0, quote).find_first_of("fF") != npos;
    const std::vector<ByteRange> fields = isFormat ? fieldsOf(content) : std::vector<ByteRange>();
    for (const ByteRange& field : fields)
      renameField(content.substr(field.begin, field.end - field.begin));
    for (const StringRule& rule : strings_) {
      if ((!rule.in.empty() && !llvm::is_contained(rule.in, call)) ||
          llvm::is_contained(rule.notIn, call) || (rule.isKey && !isKey) ||
          llvm::is_contained(rule.notInFiles, fileNameOf(draft_.file().path)) ||
          !fullMatch(content, *rule.match))
        continue;
      for (size_t at = 0; at < content.size(); ++at) {
        if (llvm::any_of(fields,
                         [&](ByteRange field) { return field.begin <= at && at < field.end; }))
          continue;
        at += replaceWord(content, at, rule);
      }
      return;
    }
  }

  /// Returns how many more bytes it has dealt with.
  size_t replaceWord(std::string_view content, size_t at, const StringRule& rule) {
    for (const auto& [from, to] : rule.replace.entries()) {
      const size_t end = at + from.size();
      const bool isInWord = (at > 0 && isWordByte(content[at - 1]) && isWordByte(from[0])) ||
                            (end < content.size() && isWordByte(content[end]));
      if (from.empty() || isInWord || !content.substr(at).starts_with(from)) continue;
      const size_t begin = offsetOf(content) + at;
      draft_.replace({begin, begin + from.size()}, to.text(), kRule);
      return from.size() - 1;
    }
    return 0;
  }

  /// The expressions of a formatted string.
  static std::vector<ByteRange> fieldsOf(std::string_view content) {
    std::vector<ByteRange> fields;
    for (size_t at = 0, depth = 0; at < content.size(); ++at) {
      if (depth == 0 && content.substr(at).starts_with("{{")) {
        ++at;
      } else if (content[at] == '{') {
        if (depth++ == 0) fields.push_back({at + 1, at + 1});
      } else if (content[at] == '}' && depth > 0) {
        if (--depth == 0) fields.back().end = at;
      }
    }
    return fields;
  }

  void renameField(std::string_view expression) {
    expression = trimmed(expression);
    if (expression.empty() || depth_ == kMaxNesting) return;
    // What follows the expression, such as a format, need not be Python.
    failureOf([&] {
      const python::Module field("", std::string(expression));
      Renamer(draft_, settings_, strings_, field, offsetOf(expression), depth_ + 1).run();
    });
  }

  Draft& draft_;
  const Node& settings_;
  const std::vector<StringRule>& strings_;
  const python::Module& module_;
  size_t offset_;
  size_t depth_;
};

class PythonNamesPass : public Pass {
 public:
  explicit PythonNamesPass(const Node& settings) : settings_(settings) {
    settings.allowKeys({"if-has", "modules", "imports", "paths", "names", "methods", "attributes",
                        "keywords", "strings"});
    for (const Node& rule : settings["strings"].items()) strings_.emplace_back(rule);
  }

  void run(Draft& draft) const override {
    if (!contains(draft.text(), settings_["if-has"].text())) return;
    std::optional<python::Module> module;
    if (const auto error = failureOf([&] { module.emplace("", std::string(draft.text())); })) {
      return draft.report(
          LineIndex(draft.text()).startOf(std::max(error->line, 1U)),
          {.check = "python-syntax", .message = "not translated: " + error->message});
    }
    Renamer(draft, settings_, strings_, *module, 0).run();
  }

 private:
  const Node& settings_;
  std::vector<StringRule> strings_;
};

}  // namespace

std::unique_ptr<Pass> makePythonNamesPass(const PassSetup& setup) {
  return std::make_unique<PythonNamesPass>(setup.settings);
}

}  // namespace hipify
