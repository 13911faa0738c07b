// nvcc reads a template when it knows the arguments. Clang reads it at once, and must be told which
// dependent names are templates or types.

#include <set>

#include "check/context.h"
#include "source/variable_types.h"

namespace hipify {
namespace {

/// The parameters of the templates around a token.
class TemplateParameters {
 public:
  TemplateParameters(const Source& source, size_t token) : source_(source) {
    const Tokens& tokens = source.tokens;
    for (const Scope* scope = &source.scopes().at(token); scope->parent; scope = scope->parent) {
      for (size_t keyword = scope->head; keyword < scope->open; ++keyword) {
        if (!tokens[keyword].is("template")) continue;
        begin_ = std::min(begin_, keyword);
        for (const TokenRange parameter : splitArguments(
                 tokens,
                 {keyword + 2, std::max(endOfTemplateName(tokens, keyword) - 1, keyword + 2)}))
          add(parameter);
      }
    }
  }

  /// Whether the name, with its template arguments, depends on one.
  bool decide(size_t name) const {
    return !names_.empty() && appearIn({name, endOfTemplateName(source_.tokens, name)}, 0);
  }

 private:
  void add(TokenRange parameter) {
    const Tokens& tokens = source_.tokens;
    size_t end = parameter.first;
    while (end < parameter.last && !tokens[end].is("=")) ++end;
    if (end > parameter.first + 1 && tokens[end - 1].isIdentifier() && !tokens[end - 2].is("::"))
      names_.insert(tokens[end - 1].text);
  }

  bool appearIn(TokenRange range, size_t depth) const {
    constexpr size_t kMostAliases = 3, kLongestAlias = 64;
    const Tokens& tokens = source_.tokens;
    for (size_t i = range.first; i < range.last; ++i) {
      if (!tokens[i].isIdentifier() || isMemberName(tokens, i)) continue;
      if (names_.contains(tokens[i].text)) return true;
      const Declaration* alias = source_.declarations().lookUp(i);
      if (alias == nullptr || alias->kind != DeclarationKind::TypeAlias || alias->name == i ||
          alias->name < begin_ || depth == kMostAliases)
        continue;
      const TokenRange type = alias->type > alias->name
                                  ? statementAround(tokens, alias->name, kLongestAlias)
                                  : TokenRange{alias->type, alias->name};
      if (appearIn(type, depth + 1)) return true;
    }
    return false;
  }

  const Source& source_;
  std::set<std::string_view> names_;
  size_t begin_ = npos;
};

/// Clang finds the members of the class that it is reading, and of a class whose member it reads.
bool mayBeOwnMember(const Source& source, size_t member) {
  const Scope* scope = &source.scopes().at(member);
  if (!scope->seesMembers) return false;
  while (scope != nullptr && scope->kind != ScopeKind::Class) scope = scope->parent;
  return scope == nullptr ||
         std::ranges::any_of(
             source.declarations().of(source.tokens[member].text), [&](const Declaration* one) {
               return one->scope == ScopeKind::Class &&
                      source.scopes().at(one->name).open < member && member < one->visibleUntil;
             });
}

/// The name before `::member`, without its template arguments.
size_t qualifierOf(const Tokens& tokens, size_t member) {
  constexpr size_t kLongestArguments = 100;
  const size_t colons = member - 1;
  if (closingAngles(tokens[colons - 1]) == 0) return colons - 1;
  return skipTemplateArgumentsBack(tokens, colons, colons - std::min(colons, kLongestArguments)) -
         1;
}

/// The last name in the type of the object or the scope that has the member, or `npos`.
size_t ownerOf(const Source& source, size_t member) {
  const Tokens& tokens = source.tokens;
  if (tokens[member - 1].is("::")) {
    const size_t owner = qualifierOf(tokens, member);
    return tokens[owner].isIdentifier() ? owner : npos;
  }
  const size_t object = subscriptedName(tokens, member - 1);
  const Declaration* variable = isMemberName(tokens, object) ? nullptr : variableAt(source, object);
  return variable == nullptr || variable->type == Declaration::kNoType ? npos : variable->type;
}

/// `object.name<arguments>(` or `Scope<T>::name<arguments>`
void checkMemberTemplate(CheckContext& context, size_t name) {
  const Tokens& tokens = context.tokens;
  const size_t end = endOfTemplateName(tokens, name);
  // Before anything else, the signs may be comparisons.
  if (!tokens[end].isOneOf("(", ";", "::") || !tokens[end - 1].is(">") ||
      tokens[name].is("operator"))
    return;
  for (size_t i = name; i < end; ++i) {
    if (tokens[i].isOneOf("&&", "||", "?", "&", "|")) return;
  }
  const size_t owner = ownerOf(context.source, name);
  if (owner == npos || !TemplateParameters(context.source, name).decide(owner) ||
      mayBeOwnMember(context.source, name))
    return;
  context.reportRepairable(
      name, "template-syntax", tokens[name].text,
      cat('\'', tokens[name].text,
          "' depends on a template's parameter, so Clang needs 'template' before it"));
}

/// `Scope<T>::Type variable`, as a statement.
void checkLocalType(CheckContext& context, size_t type) {
  const Tokens& tokens = context.tokens;
  const Scope* function = context.source.scopes().at(type).function;
  if (function == nullptr) return;
  const size_t owner = qualifierOf(tokens, type), first = startOfQualifiedName(tokens, owner);
  if (!tokens[first - 1].isOneOf(";", "{", "}", "__shared__", "typedef") ||
      !TemplateParameters(context.source, type).decide(owner) ||
      mayBeOwnMember(context.source, type))
    return;
  context.reportRepairable(
      first, "template-syntax", tokens[type].text,
      cat('\'', tokens[type].text,
          "' depends on a template's parameter, so Clang needs 'typename' here"));
}

}  // namespace

void checkTemplateSyntax(CheckContext& context) {
  const Tokens& tokens = context.tokens;
  const std::vector<uint32_t> keywords = tokens.find("template");
  if (keywords.empty() || !context.isRepairable()) return;
  const auto isCode = [&](size_t token) {
    return !tokens[token].inDirective && context.isLive(token);
  };
  for (const size_t keyword : keywords) {
    if (tokens[keyword - 1].isOneOf(".", "->", "::") && tokens[keyword + 2].is("(") &&
        !tokens[keyword + 1].is("operator") && isCode(keyword))
      context.reportRepairable(
          keyword, "template-syntax", tokens[keyword + 1].text,
          cat("after 'template', Clang needs '<>' behind '", tokens[keyword + 1].text, '\''));
  }
  for (const size_t angle : tokens.find("<")) {
    if (tokens[angle - 2].isOneOf(".", "->", "::") && isCode(angle))
      checkMemberTemplate(context, angle - 1);
  }
  for (const size_t colons : tokens.find("::")) {
    if (tokens[colons + 3].isOneOf("=", ";", "[") && tokens[colons + 2].isIdentifier() &&
        !tokens[colons + 1].isOneOf("operator", "template", "~") && isCode(colons))
      checkLocalType(context, colons + 1);
  }
}

}  // namespace hipify
