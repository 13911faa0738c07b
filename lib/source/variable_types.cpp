#include "source/variable_types.h"

#include <algorithm>

namespace hipify {
namespace {

constexpr size_t kLongestType = 100;

/// A member is known by its name alone, if the file's classes agree on its type.
const Declaration* declarationOfMember(const Source& source, size_t use) {
  const Declaration* found = nullptr;
  for (const Declaration* member : source.declarations().of(source.tokens[use].text)) {
    if (member->scope != ScopeKind::Class || member->kind != DeclarationKind::Variable) continue;
    if (found != nullptr && source.tokens[found->type].text != source.tokens[member->type].text)
      return nullptr;
    found = member;
  }
  return found;
}

}  // namespace

const Declaration* variableAt(const Source& source, size_t use) {
  if (source.tokens[use - 1].is("::")) return nullptr;
  const Declaration* declaration = source.tokens[use - 1].isOneOf(".", "->")
                                       ? declarationOfMember(source, use)
                                       : source.declarations().lookUp(use);
  const bool isVariable =
      declaration != nullptr && (declaration->kind == DeclarationKind::Variable ||
                                 declaration->kind == DeclarationKind::Parameter);
  return isVariable ? declaration : nullptr;
}

size_t withoutAliases(const Source& source, size_t type) {
  // Each alias lies before its use, so this ends.
  while (type < source.tokens.size()) {
    const Declaration* alias = source.declarations().lookUp(type);
    if (alias == nullptr || alias->kind != DeclarationKind::TypeAlias || alias->type >= type ||
        declaresIndirection(source.tokens, *alias) ||
        source.declarations().of(source.tokens[type].text).size() > 1)
      break;
    type = alias->type;
  }
  return type;
}

size_t startOfDeclaration(const Tokens& tokens, const Declaration& variable) {
  size_t first = std::min(variable.type, variable.name);
  const size_t floor = first - std::min(first, kLongestType);
  while (first > floor && !tokens[first - 1].isOneOf(";", "{", "}") &&
         !tokens.crossesDirective(first))
    --first;
  return first;
}

bool declaresIndirection(const Tokens& tokens, const Declaration& declaration) {
  size_t before = declaration.name - 1;
  while (tokens[before].isOneOf("const", "volatile", "&") ||
         tokens[before].text.starts_with("__restrict"))
    --before;
  return tokens[before].is("*") || tokens[declaration.name + 1].is("[");
}

bool declaresVariable(const Tokens& tokens, const Declaration& declaration) {
  if (declaration.kind != DeclarationKind::Variable &&
      declaration.kind != DeclarationKind::Parameter)
    return false;
  const bool isParameter = declaration.kind == DeclarationKind::Parameter;
  for (size_t back = 1; back <= declaration.name && back < kLongestType; ++back) {
    const Token token = tokens[declaration.name - back];
    if (token.isOneOf("constexpr", "template", "<") || (token.is("const") && !isParameter))
      return false;
    if (token.inDirective) return !isParameter && !tokens[declaration.name].inDirective;
    if (token.isOneOf("(", "{", "}", ";")) return true;
  }
  return false;
}

std::string_view typeNameOf(const Source& source, size_t use) {
  const Declaration* variable = variableAt(source, use);
  return variable == nullptr ? "" : source.tokens[withoutAliases(source, variable->type)].text;
}

std::string_view typeNameOf(const Source& source, TokenRange expression) {
  const Tokens& tokens = source.tokens;
  if (tokens[expression.first].isOneOf("&", "*")) ++expression.first;
  const size_t name = subscriptedName(tokens, expression.last);
  size_t base = name;
  while (base > expression.first && tokens[base - 1].isOneOf(".", "->"))
    base = subscriptedName(tokens, base - 1);
  return base == expression.first && tokens[name].isIdentifier() ? typeNameOf(source, name) : "";
}

TokenRange restOfStatement(const Tokens& tokens, size_t first) {
  constexpr size_t kLongest = 32;
  size_t last = first;
  while (last < first + kLongest && !tokens[last].is(";")) ++last;
  return {first, tokens[last].is(";") ? last : first};
}

size_t subscriptedName(const Tokens& tokens, size_t end) {
  while (tokens[end - 1].is("]") && tokens[end - 1].hasPartner()) end = tokens[end - 1].partner;
  return end - 1;
}

}  // namespace hipify
