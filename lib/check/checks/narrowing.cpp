#include <llvm/Support/MathExtras.h>

#include "check/context.h"
#include "source/number_types.h"
#include "source/variable_types.h"
#include "support/limits.h"

namespace hipify {
namespace {

/// The type that each value in the braces must take, if they make a `dim3` or hold numbers. The
/// constructors of the target's other vectors convert what they get.
std::optional<NumberType> targetOf(const Source& source, size_t open) {
  const Tokens& tokens = source.tokens;
  const size_t end = open - tokens[open - 1].is("=");
  const size_t name = subscriptedName(tokens, end);
  if (!tokens[name].isIdentifier()) return std::nullopt;
  const auto ofDimensions = [](std::string_view type) {
    return type == "dim3" ? componentTypeOf(type) : std::nullopt;
  };
  const Declaration* declared = source.declarations().at(name);
  if (declared == nullptr) {
    // A temporary, and not the body of a function with a trailing return type.
    const bool isTemporary =
        name + 1 == open && !tokens[name - 1].isOneOf("->", ":", "public", "::");
    return isTemporary ? ofDimensions(tokens[name].text) : std::nullopt;
  }
  const size_t type = declared->type;
  if (declared->kind != DeclarationKind::Variable || tokens[name - 1].is("*") ||
      tokens[type + 1].is("*"))
    return std::nullopt;
  if (const auto number = numberTypeAt(source, type)) return number;
  if (name + 1 != end) return std::nullopt;
  if (tokens[type].isOneOf("vector", "array") && tokens[type - 2].is("std") &&
      tokens[type + 3].isOneOf(">", ","))
    return numberTypeAt(source, type + 2);
  return ofDimensions(tokens[withoutAliases(source, type)].text);
}

/// Whether the value is an integer literal, perhaps after `-` or `~`, that the type cannot hold.
bool isOutOfRange(const Tokens& tokens, TokenRange value, NumberType type) {
  const std::string_view digits = tokens[value.last - 1].text;
  const std::optional<uint64_t> number = type.isFloat ? std::nullopt : integerValue(digits);
  if (!number || value.size() > 2) return false;
  if (value.size() == 1) return *number > llvm::maxUIntN(type.bits - !type.isUnsigned);
  const bool isSigned = *number <= INT32_MAX && digits.find_first_of("uU") == npos;
  return type.isUnsigned && isSigned &&
         (tokens[value.first].is("~") || (tokens[value.first].is("-") && *number > 0));
}

std::string nameOf(NumberType type) {
  if (type.isFloat) return type.bits == 32 ? "float" : "double";
  if (type.bits == 32) return type.isUnsigned ? "unsigned" : "int";
  if (type.bits == 8) return type.isUnsigned ? "unsigned char" : "signed char";
  return cat(type.isUnsigned ? "unsigned " : "", type.bits == 16 ? "short" : "long long");
}

/// What the value is, if it narrows; else nothing.
std::string narrowed(const Source& source, TokenRange value, NumberType target) {
  if (isOutOfRange(source.tokens, value, target)) return "constant";
  const std::optional<NumberValue> given = numberValueOf(source, value);
  if (!given || target.holdsAllOf(given->type)) return {};
  // A constant that fits is allowed, unless it loses a fraction's type.
  return given->varies || (given->type.isFloat && !target.isFloat) ? nameOf(given->type) : "";
}

void checkList(CheckContext& context, size_t open, NumberType target, size_t depth) {
  const Tokens& tokens = context.tokens;
  const std::string type = nameOf(target);
  for (const TokenRange value : splitArguments(tokens, {open + 1, tokens[open].partner})) {
    if (value.empty() || !context.isLive(value.first)) continue;
    if (tokens[value.first].is("{") && tokens[value.first].hasPartner() && depth < kMaxNesting)
      checkList(context, value.first, target, depth + 1);
    const std::string given = narrowed(context.source, value, target);
    if (given.empty()) continue;
    const size_t begin = tokens[value.first].begin, end = tokens[value.last - 1].end();
    Fix fix{cat("cast it to ", type),
            {context.draft.originalEdit({begin, begin}, cat("static_cast<", type, ">(")),
             context.draft.originalEdit({end, end}, ")")}};
    context.reportRepairable(
        value.first, "narrowing", tokens.textOf(value),
        cat("braces narrow this ", given, " to ", type, ", which Clang refuses"), std::move(fix));
  }
}

}  // namespace

void checkNarrowing(CheckContext& context) {
  if (!context.isRepairable()) return;
  const Tokens& tokens = context.tokens;
  for (const size_t open : tokens.find("{")) {
    if (!tokens[open].hasPartner() || tokens[open].inDirective || tokens[open - 1].is(")") ||
        tokens[tokens[open].partner - 1].isOneOf(";", "{") || !context.isLive(open))
      continue;
    if (const std::optional<NumberType> target = targetOf(context.source, open))
      checkList(context, open, *target, 0);
  }
}

}  // namespace hipify
