#include "check/context.h"
#include "source/number_types.h"
#include "source/variable_types.h"

namespace hipify {
namespace {

/// The type that each value in the braces must take, if they make a vector or an array of numbers.
std::optional<NumberType> targetOf(const Source& source, size_t open) {
  const Tokens& tokens = source.tokens;
  const size_t end = open - tokens[open - 1].is("=");
  const size_t name = subscriptedName(tokens, end);
  if (!tokens[name].isIdentifier()) return std::nullopt;
  const Declaration* declared = source.declarations().at(name);
  if (declared == nullptr) {
    // A temporary, and not the body of a function with a trailing return type.
    const bool isTemporary =
        name + 1 == open && !tokens[name - 1].isOneOf("->", ":", "public", "::");
    const auto component = isTemporary ? componentTypeOf(tokens[name].text) : std::nullopt;
    return component && !source.projectDeclares(tokens[name].text) ? component : std::nullopt;
  }
  if (declared->kind != DeclarationKind::Variable || tokens[name - 1].is("*") ||
      tokens[size_t(declared->type) + 1].is("*"))
    return std::nullopt;
  if (const auto number = numberTypeAt(source, declared->type)) return number;
  const std::string_view type = tokens[withoutAliases(source, declared->type)].text;
  const auto component = name + 1 == end ? componentTypeOf(type) : std::nullopt;
  return component && !source.projectDeclares(type) ? component : std::nullopt;
}

std::string nameOf(NumberType type) {
  if (type.isFloat) return type.bits == 32 ? "float" : "double";
  if (type.bits == 32) return type.isUnsigned ? "unsigned" : "int";
  if (type.bits == 8) return type.isUnsigned ? "unsigned char" : "signed char";
  return cat(type.isUnsigned ? "unsigned " : "", type.bits == 16 ? "short" : "long long");
}

}  // namespace

void checkNarrowing(CheckContext& context) {
  if (!context.isRepairable()) return;
  const Tokens& tokens = context.tokens;
  for (const size_t open : tokens.find("{")) {
    if (!tokens[open].hasPartner() || tokens[open].inDirective || tokens[open - 1].is(")") ||
        tokens[tokens[open].partner - 1].isOneOf(";", "}", "{") || !context.isLive(open))
      continue;
    const std::optional<NumberType> target = targetOf(context.source, open);
    if (!target) continue;
    const std::string type = nameOf(*target);
    for (const TokenRange value : splitArguments(tokens, {open + 1, tokens[open].partner})) {
      const std::optional<NumberValue> given = numberValueOf(context.source, value);
      if (!given || target->holdsAllOf(given->type)) continue;
      // A constant that fits is allowed, unless it loses a fraction's type.
      if (!given->varies && (target->isFloat || !given->type.isFloat)) continue;
      const size_t begin = tokens[value.first].begin, end = tokens[value.last - 1].end();
      Fix fix{cat("cast it to ", type),
              {context.draft.originalEdit({begin, begin}, cat("static_cast<", type, ">(")),
               context.draft.originalEdit({end, end}, ")")}};
      context.reportRepairable(
          value.first, "narrowing", tokens.textOf(value),
          cat("braces narrow this ", nameOf(given->type), " to ", type, ", which Clang refuses"),
          std::move(fix));
    }
  }
}

}  // namespace hipify
