#include "source/macro_strings.h"

#include <algorithm>
#include <map>

#include <llvm/ADT/StringExtras.h>

namespace hipify {
namespace {

using Words = std::vector<std::string>;
using Alternatives = std::vector<Words>;
using Arguments = std::map<std::string, Words, std::less<>>;

// Macros may call each other without end, and multiply their alternatives and their words.
constexpr size_t kMostAlternatives = 64;
constexpr size_t kMostWords = 4096;
constexpr size_t kMostSteps = 4096;
constexpr int kDeepest = 16;

struct Definition {
  bool takesArguments = false;
  Words parameters;
  Words body;
};
using Definitions = std::multimap<std::string, Definition, std::less<>>;

Words wordsOf(const Tokens& tokens, TokenRange range) {
  Words words;
  for (size_t i = range.first; i < range.last; ++i) words.emplace_back(tokens[i].text);
  return words;
}

Definition definitionAt(const Tokens& tokens, const Directive& directive) {
  const TokenRange list = macroParameters(tokens, directive);
  Definition definition{!list.empty(), {}, wordsOf(tokens, {list.last, directive.last})};
  for (size_t i = list.first; i < list.last; ++i) {
    if (tokens[i].is("...")) definition.parameters.emplace_back("__VA_ARGS__");
    if (tokens[i].isIdentifier()) definition.parameters.emplace_back(tokens[i].text);
  }
  return definition;
}

Definitions definitionsIn(const Source& source) {
  Definitions all;
  for (const Directive& directive : source.tokens.directives()) {
    if (directive.defines())
      all.emplace(source.tokens[directive.operand()].text, definitionAt(source.tokens, directive));
  }
  return all;
}

/// Reads the list that opens at `next`, and leaves `next` after it.
Arguments readArguments(const Definition& definition, const Words& words, size_t& next) {
  Arguments arguments;
  for (const std::string& parameter : definition.parameters) arguments[parameter];
  size_t index = 0;
  for (int depth = 1; ++next < words.size();) {
    depth += int(words[next] == "(") - int(words[next] == ")");
    if (depth == 0) break;
    if (depth == 1 && words[next] == "," && index + 1 < definition.parameters.size()) {
      ++index;
    } else if (index < definition.parameters.size()) {
      arguments[definition.parameters[index]].push_back(words[next]);
    }
  }
  ++next;
  return arguments;
}

Alternatives product(const Alternatives& heads, const Alternatives& tails) {
  Alternatives all;
  for (const Words& head : heads) {
    for (const Words& tail : tails) {
      if (all.size() == kMostAlternatives || head.size() + tail.size() > kMostWords) return {};
      all.push_back(head);
      all.back().insert(all.back().end(), tail.begin(), tail.end());
    }
  }
  return all;
}

Words pasted(const Words& words) {
  Words joined;
  for (size_t i = 0; i < words.size(); ++i) {
    if (words[i] == "##" && !joined.empty() && i + 1 < words.size()) {
      joined.back() += words[++i];
    } else {
      joined.push_back(words[i]);
    }
  }
  std::erase(joined, "");
  return joined;
}

class Expander {
 public:
  explicit Expander(const Source& source) : source_(source) {}

  /// What the words become before they are expanded, as part of the directive if there is one.
  Alternatives inEachUse(const Words& words, const Directive* directive, int depth) {
    if (directive == nullptr || !directive->defines()) return {words};
    const Tokens& tokens = source_.tokens;
    const Definition definition = definitionAt(tokens, *directive);
    if (std::ranges::find_first_of(words, definition.parameters) == words.end()) return {words};
    std::set<Words> all;
    for (const size_t use : tokens.find(tokens[directive->operand()].text)) {
      const Token open = tokens[use + 1];
      if (tokens[use - 1].is("define") || !open.is("(") || !open.hasPartner() || isSpent(depth))
        continue;
      const Words list = wordsOf(tokens, {use + 1, open.partner + 1});
      for (const Words& one : inEachUse(list, tokens.directiveOf(use), depth + 1)) {
        size_t next = 0;
        for (Words& result : substitute(words, readArguments(definition, one, next), depth))
          all.insert(std::move(result));
      }
    }
    return {all.begin(), all.end()};
  }

  Alternatives expand(const Words& words, int depth) {
    if (isSpent(depth)) return {};
    Alternatives all{{}};
    for (size_t index = 0, end = 1; index < words.size(); index = end++) {
      std::set<Words> choices;
      const bool isCalled = end < words.size() && words[end] == "(";
      bool isMacro = false;
      for (const Definition& definition : definitionsOf(words[index])) {
        if (definition.takesArguments && !isCalled) continue;
        isMacro = true;
        size_t next = index + 1;
        const Arguments arguments =
            definition.takesArguments ? readArguments(definition, words, next) : Arguments();
        end = std::max(end, next);
        for (const Words& body : substitute(definition.body, arguments, depth)) {
          for (Words& choice : expand(body, depth + 1)) choices.insert(std::move(choice));
        }
      }
      if (!isMacro) choices.insert({words[index]});
      all = product(all, {choices.begin(), choices.end()});
    }
    return all;
  }

 private:
  bool isSpent(int depth) { return depth > kDeepest || ++steps_ > kMostSteps; }

  Alternatives substitute(const Words& body, const Arguments& arguments, int depth) {
    Alternatives all{{}};
    for (size_t i = 0; i < body.size(); ++i) {
      const std::string_view next = i + 1 < body.size() ? std::string_view(body[i + 1]) : "";
      const bool isQuoted = body[i] == "#" && arguments.contains(next);
      const auto argument = arguments.find(isQuoted ? body[++i] : body[i]);
      if (argument == arguments.end()) {
        all = product(all, {{body[i]}});
      } else if (isQuoted) {
        all = product(all, {{cat('"', join(argument->second, ""), '"')}});
      } else if (next == "##" || (i > 0 && body[i - 1] == "##")) {
        all = product(all, {argument->second.empty() ? Words{""} : argument->second});
      } else {
        all = product(all, expand(argument->second, depth + 1));
      }
    }
    std::ranges::transform(all, all.begin(), pasted);
    return all;
  }

  const std::vector<Definition>& definitionsOf(const std::string& name) {
    const auto [entry, isNew] = definitions_.try_emplace(name);
    std::vector<Definition>& found = entry->second;
    if (!isNew || name.empty() || !(llvm::isAlpha(name[0]) || name[0] == '_')) return found;
    for (const Directive& directive : source_.tokens.directives()) {
      if (directive.defines() && source_.tokens[directive.operand()].is(name))
        found.push_back(definitionAt(source_.tokens, directive));
    }
    const auto allIn = [&](const Header& header) -> const Definitions& {
      return source_.factOf(header, "definitions", definitionsIn);
    };
    const auto definesIt = [&](const Header& header) {
      return contains(header.text(), name) && allIn(header).contains(name);
    };
    for (const Header* header : source_.headersWhere("definitions of " + name, definesIt)) {
      for (auto [one, last] = allIn(*header).equal_range(name); one != last; ++one)
        found.push_back(one->second);
    }
    return found;
  }

  const Source& source_;
  std::map<std::string, std::vector<Definition>> definitions_;
  size_t steps_ = 0;
};

}  // namespace

std::string stringValue(std::string_view literal) {
  if (literal.starts_with("R\"")) {
    const size_t opening = literal.find('(') + 1;
    return std::string(literal.substr(opening, literal.rfind(')') - opening));
  }
  const std::string text = withoutSplices(literal);
  std::string value;
  for (size_t i = 1; i + 1 < text.size(); ++i) {
    const bool isEscaped = text[i] == '\\';
    const char c = text[isEscaped ? ++i : i];
    const size_t control = isEscaped ? std::string_view("ntrfv").find(c) : npos;
    value += control == npos ? c : "\n\t\r\f\v"[control];
  }
  return value;
}

std::set<std::string> possibleStrings(const Source& source, std::span<const Token> tokens) {
  Words words;
  for (const Token& token : tokens) words.emplace_back(token.text);
  const Directive* directive = source.tokens.directiveOf(source.tokens.indexAt(tokens[0].begin));
  const auto isString = [](const std::string& word) {
    return word.starts_with('"') || word.starts_with("R\"");
  };
  Expander expander(source);
  std::set<std::string> strings;
  for (const Words& use : expander.inEachUse(words, directive, 0)) {
    for (const Words& literals : expander.expand(use, 0)) {
      if (!std::ranges::all_of(literals, isString)) continue;
      std::string value;
      for (const std::string& literal : literals) value += stringValue(literal);
      strings.insert(std::move(value));
    }
  }
  return strings;
}

}  // namespace hipify
