#include <llvm/ADT/StringExtras.h>

#include "check/context.h"

namespace hipify {
namespace {

/// The `__host__` and `__device__` before a function's name. Nothing if a macro may hold them.
std::optional<std::string> qualifiersBefore(const Tokens& tokens, size_t name) {
  std::string found;
  for (size_t index = name - 1; index < name && !tokens[index].inDirective; --index) {
    const std::string_view word = tokens[index].text;
    if (tokens[index].isOneOf(";", "{", "}", ":")) break;
    if (tokens[index].isOneOf("__host__", "__device__")) {
      found.insert(0, cat(word, ' '));
    } else if (word.size() > 2 && !tokens[index].isOneOf("__forceinline__", "__inline__") &&
               (word.starts_with("__") || std::ranges::none_of(word, llvm::isLower))) {
      return std::nullopt;
    }
  }
  return found;
}

/// Whether all of the class's members with this name are declared with just these qualifiers.
bool declaresAllWith(const Source& source, const Declaration& member, std::string_view owner,
                     std::string_view qualifiers) {
  const Tokens& tokens = source.tokens;
  const Scope& scope = source.scopes().at(member.name);
  if (member.kind != DeclarationKind::Function || scope.kind != ScopeKind::Class) return false;
  size_t keyword = scope.open;
  while (keyword > scope.head && !tokens[keyword].isOneOf("struct", "class")) --keyword;
  return tokens[keyword + 1].is(owner) &&
         std::ranges::all_of(source.declarations().of(tokens[member.name].text),
                             [&](const Declaration* one) {
                               return &source.scopes().at(one->name) != &scope ||
                                      qualifiersBefore(tokens, one->name) == qualifiers;
                             });
}

/// The name in a function's head, if it has the form `Owner::name(`.
size_t qualifiedNameIn(const Tokens& tokens, const Scope& function) {
  size_t open = function.head;
  while (open < function.open && !tokens[open].is("(")) ++open;
  return open < function.open && tokens[open - 2].is("::") ? open - 1 : npos;
}

}  // namespace

void checkMissingQualifier(CheckContext& context) {
  if (!context.isRepairable()) return;
  const Tokens& tokens = context.tokens;
  for (const Scope& scope : context.source.scopes().all()) {
    if (scope.kind != ScopeKind::Function || scope.parent->function != nullptr) continue;
    const size_t name = qualifiedNameIn(tokens, scope);
    if (name == npos || !context.isLive(name)) continue;
    const size_t owner = skipTemplateArgumentsBack(tokens, name - 1, scope.head) - 1;
    if (qualifiersBefore(tokens, owner) != "") continue;
    for (const std::string_view qualifiers :
         {"__host__ __device__ ", "__device__ __host__ ", "__device__ "}) {
      const auto counts = [&](const Source& source, const Declaration& member) {
        return declaresAllWith(source, member, tokens[owner].text, qualifiers);
      };
      if (!context.source.projectDeclares(tokens[name].text, cat(qualifiers, tokens[owner].text),
                                          counts))
        continue;
      std::optional<Fix> fix;
      if (const Token head = tokens[scope.head]; !head.isOneOf("template", "["))
        fix = {"repeat the qualifiers",
               {context.draft.originalEdit({head.begin, head.begin}, std::string(qualifiers))}};
      context.reportRepairable(name, "missing-qualifier", tokens[name].text,
                               cat('\'', tokens[name].text, "' is declared ", qualifiers,
                                   "and defined without, which Clang refuses"),
                               std::move(fix));
    }
  }
}

}  // namespace hipify
