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

/// `object.name<arguments>(`
void checkMemberCall(CheckContext& context, size_t name) {
  const Tokens& tokens = context.tokens;
  const size_t end = endOfTemplateName(tokens, name);
  if (!tokens[end].is("(") || !tokens[end - 1].is(">")) return;
  for (size_t i = name; i < end; ++i) {
    if (tokens[i].isOneOf("&&", "||", "?", "&", "|")) return;
  }
  const size_t object = subscriptedName(tokens, name - 1);
  const Declaration* variable =
      isMemberName(tokens, object) ? nullptr : variableAt(context.source, object);
  if (variable == nullptr || variable->type == Declaration::kNoType ||
      !TemplateParameters(context.source, name).decide(variable->type) ||
      mayBeOwnMember(context.source, name))
    return;
  context.reportRepairable(
      name, "template-syntax", tokens[name].text,
      cat("the type of '", tokens[object].text,
          "' depends on a template's parameter, so Clang needs 'template' before '",
          tokens[name].text, '\''));
}

/// `Scope<T>::Type variable`, as a statement.
void checkLocalType(CheckContext& context, size_t type) {
  const Tokens& tokens = context.tokens;
  const Scope* function = context.source.scopes().at(type).function;
  if (function == nullptr) return;
  size_t owner = type - 1;
  if (closingAngles(tokens[owner - 1]) > 0)
    owner = skipTemplateArgumentsBack(tokens, owner, function->open);
  const size_t first = startOfQualifiedName(tokens, --owner);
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
    if (tokens[angle - 2].isOneOf(".", "->") && isCode(angle)) checkMemberCall(context, angle - 1);
  }
  for (const size_t colons : tokens.find("::")) {
    if (tokens[colons + 3].isOneOf("=", ";", "[") && tokens[colons + 2].isIdentifier() &&
        !tokens[colons + 1].isOneOf("operator", "template", "~") && isCode(colons))
      checkLocalType(context, colons + 1);
  }
}

}  // namespace hipify
