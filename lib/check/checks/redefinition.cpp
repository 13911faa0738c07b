#include <algorithm>

#include <re2/re2.h>

#include "check/source.h"
#include "rewrite/arguments.h"

namespace hipify {
namespace {

std::string_view typeOf(const Tokens& tokens, TokenRange parameter) {
  return tokens[parameter.first + tokens[parameter.first].is("const")].text;
}

/// Nothing unless a body follows at once. `--ast` puts an attribute there that settles the tie.
std::vector<TokenRange> parametersOfDefinition(const Tokens& tokens, size_t open) {
  const bool hasBody = tokens[open].hasPartner() && tokens[tokens[open].partner + 1].is("{");
  return hasBody ? callArguments(tokens, open).value_or(std::vector<TokenRange>())
                 : std::vector<TokenRange>();
}

bool lists(const Node& list, std::string_view word) {
  return std::ranges::count(list.items(), word, &Node::text) != 0;
}

/// The vector type that all the operands have, or nothing.
std::string_view tiedVectorOf(const Source& source, size_t keyword) {
  const Tokens& tokens = source.tokens;
  if (!lists(source.knowledge["own-operators"], tokens[keyword + 1].text)) return {};
  const std::vector<TokenRange> parameters = parametersOfDefinition(tokens, keyword + 2);
  if (parameters.empty()) return {};
  const std::string_view type = typeOf(tokens, parameters[0]);
  // With one parameter, a binary operator is a member of some other class.
  const bool isTied = tokens[keyword + 1].isOneOf("++", "--") ||
                      (parameters.size() == 2 && typeOf(tokens, parameters[1]) == type);
  return isTied && RE2::FullMatch(type, source.knowledge.pattern("vector-type")) ? type : "";
}

/// Within a namespace or class, the project's function hides the target's.
std::vector<size_t> atFileScope(const Tokens& tokens, std::vector<size_t> names) {
  size_t next = 0;
  std::erase_if(names, [&](size_t name) {
    for (; next < name; ++next) {
      if (tokens[next].is("{") && tokens[next].hasPartner()) next = tokens[next].partner;
    }
    return next > name;
  });
  return names;
}

}  // namespace

void checkRedefinition(Source& source) {
  const Tokens& tokens = source.tokens;
  const auto report = [&](size_t token, const std::string& what) {
    source.report(
        token, "redefinition", tokens[token].text,
        cat(source.knowledge.targetTitle(), " has its own ", what,
            ", which clashes with this one; translate with --ast, or leave it out there"));
  };
  for (const size_t token : source.mentions("operators")) {
    if (const std::string_view type = tiedVectorOf(source, token); !type.empty())
      report(token, cat("operator", tokens[token + 1].text, " for ", type));
  }
  for (const size_t token : atFileScope(tokens, source.mentions("atomics"))) {
    const std::vector<TokenRange> parameters = parametersOfDefinition(tokens, token + 1);
    if (parameters.empty()) continue;
    const std::string_view type = typeOf(tokens, parameters[0]);
    if (lists(source.knowledge["own-helpers"][tokens[token].text], type))
      report(token, cat(tokens[token].text, " for ", type));
  }
}

}  // namespace hipify
