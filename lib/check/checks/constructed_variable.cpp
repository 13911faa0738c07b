#include "check/context.h"
#include "source/number_types.h"
#include "source/variable_types.h"

namespace hipify {
namespace {

/// Whether the class gives a member a value when it is made with no arguments.
bool hasWorkingConstructor(const Source& source, const Declaration& type) {
  const Tokens& tokens = source.tokens;
  const size_t open = type.name + 1;
  if (type.kind != DeclarationKind::Type || !tokens[open].is("{") || !tokens[open].hasPartner() ||
      source.scopes().at(open + 1).kind != ScopeKind::Class)
    return false;
  bool setsMember = false;
  for (size_t index = open + 1; index < tokens[open].partner; ++index) {
    const Token token = tokens[index];
    if (token.is(tokens[type.name].text) && !tokens[index - 1].isOneOf("~", "operator") &&
        tokens[index + 1].is("(") && tokens[index + 2].is(")") && !tokens[index + 3].is("=")) {
      setsMember |=
          tokens[index + 3].is(":") || (tokens[index + 3].is("{") && !tokens[index + 4].is("}"));
    } else if (token.isOpener() && token.hasPartner()) {
      index = token.partner;
    } else if (const Declaration* member = source.declarations().at(index)) {
      setsMember |= member->kind == DeclarationKind::Variable && tokens[index + 1].is("=") &&
                    declaresVariable(tokens, *member);
    }
  }
  return setsMember;
}

/// The variable that is declared after the qualifier, or null.
const Declaration* variableAfter(const CheckContext& context, size_t qualifier) {
  constexpr size_t kLongestType = 16;
  const Tokens& tokens = context.tokens;
  if (tokens[qualifier].inDirective || tokens[qualifier - 1].is("extern")) return nullptr;
  for (size_t index = qualifier + 1; index < qualifier + kLongestType; ++index) {
    if (tokens[index].isOneOf("(", "*", "&", ";", "extern")) break;
    const Declaration* declaration = context.source.declarations().at(index);
    if (declaration != nullptr)
      return declaration->kind == DeclarationKind::Variable ? declaration : nullptr;
  }
  return nullptr;
}

}  // namespace

void checkConstructedVariable(CheckContext& context) {
  if (!context.isRepairable()) return;
  const Tokens& tokens = context.tokens;
  const Node& ownTypes = context.knowledge["constructed-types"];
  for (const std::string_view qualifier : {"__shared__", "__device__", "__constant__"}) {
    for (const size_t token : tokens.find(qualifier)) {
      const Declaration* variable = context.isLive(token) ? variableAfter(context, token) : nullptr;
      if (variable == nullptr || variable->type == Declaration::kNoType) continue;
      const size_t type = withoutAliases(context.source, variable->type);
      const std::string_view name = context.originalWord(type);
      // nvcc runs no constructor of a `__shared__` variable, and refuses the other kinds too.
      const bool isConstructed =
          std::ranges::count(ownTypes.items(), tokens[type].text, &Node::text) != 0 ||
          (qualifier == "__shared__" && name == "dim3") ||
          (qualifier == "__shared__" && !tokens[type - 1].is("::") && !tokens[type].is("bool") &&
           !numberTypeAt(context.source, type) &&
           context.source.projectDeclares(name, "constructed", hasWorkingConstructor));
      if (!isConstructed) continue;
      context.reportRepairable(
          variable->name, "constructed-variable", tokens[variable->name].text,
          cat('\'', tokens[type].text, "' has a constructor, which Clang does not allow for a ",
              qualifier, " variable"));
    }
  }
}

}  // namespace hipify
