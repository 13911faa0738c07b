#include <algorithm>

#include "check/context.h"
#include "source/vector_operators.h"

namespace hipify {
namespace {

/// What the parameter points to, with one spelling for each type.
std::string pointeeOf(const Tokens& tokens, TokenRange parameter) {
  std::string type;
  for (size_t i = parameter.first; i < parameter.last && !tokens[i].is("*"); ++i) {
    if (tokens[i].isOneOf("uint64_t", "size_t", "ulong")) return "unsigned long";
    if (!tokens[i].isOneOf("const", "int")) type += cat(type.empty() ? "" : " ", tokens[i].text);
  }
  return type;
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

}  // namespace

void checkRedefinition(CheckContext& context) {
  const Tokens& tokens = context.tokens;
  const auto report = [&](size_t token, const std::string& what) {
    context.report(
        token, "redefinition", tokens[token].text,
        cat(context.platform.title(), " has its own ", what,
            ", which clashes with this one; translate with --repair, or leave it out there"));
  };
  for (const size_t token : context.mentions("operators")) {
    const std::string_view type = tiedVectorOf(context.source, token);
    if (!type.empty() && !parametersOfDefinition(tokens, token + 2).empty() &&
        !context.source.projectDeclares(type))
      report(token, cat("operator", tokens[token + 1].text, " for ", type));
  }
  for (const size_t token : context.mentions("atomics")) {
    const std::vector<TokenRange> parameters = parametersOfDefinition(tokens, token + 1);
    // Within a namespace or class, the project's function hides the target's.
    if (parameters.empty() || context.source.scopes().at(token).kind != ScopeKind::File) continue;
    const std::string type = pointeeOf(tokens, parameters[0]);
    if (lists(context.knowledge["own-helpers"][tokens[token].text], type))
      report(token, cat(tokens[token].text, " for ", type));
  }
}

}  // namespace hipify
