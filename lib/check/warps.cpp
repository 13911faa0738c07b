#include "check/warps.h"

#include <algorithm>

namespace hipify {
namespace {

bool isWarpWide(const CheckContext& context, size_t token) {
  if (!isCall(context.tokens, token)) return false;
  const std::string_view name = context.originalWord(token);
  if (!context.knowledge.isIn("shuffles", name)) return true;
  const size_t widthPosition = context.knowledge.isIn("masked", name) ? 3 : 2;
  const auto arguments = callArguments(context.tokens, token + 1);
  return arguments && (arguments->size() <= widthPosition ||
                       context.tokens.textOf((*arguments)[widthPosition]) == "warpSize");
}

/// `type name =`, `name =`, `name[i] =` or `name |=`
bool isStoredNarrow(const CheckContext& context, size_t sign) {
  const Tokens& tokens = context.tokens;
  size_t variable = context.previous(sign);
  if (tokens[variable].is("]") && tokens[variable].hasPartner())
    variable = tokens[variable].partner - 1;
  return tokens[variable].isIdentifier() && !isMemberName(tokens, variable) &&
         isNarrowVariable(context, variable);
}

/// `__popc(`, `unsigned(`, `static_cast<int>(` or `int votes{`
bool opensNarrowing(const CheckContext& context, size_t open) {
  const Tokens& tokens = context.tokens;
  const size_t before = context.previous(open);
  if (tokens[before].is(">")) return endsNarrowType(context, before - 1);
  return context.knowledge.isIn("narrow-functions", tokens[before].text) ||
         endsNarrowType(context, before) ||
         (tokens[before].isIdentifier() && endsNarrowType(context, context.previous(before)));
}

}  // namespace

bool endsNarrowType(const CheckContext& context, size_t token) {
  const Tokens& tokens = context.tokens;
  if (tokens[token].is("const")) token = context.previous(token);
  if (!context.knowledge.isIn("narrow-types", tokens[token].text)) return false;
  const size_t before = context.previous(token);
  return !tokens[before].is("long") && !tokens[context.previous(before)].is("long");
}

bool isNarrowVariable(const CheckContext& context, size_t token) {
  const Declaration* declaration = context.declarationOf(token);
  if (declaration == nullptr || declaration->type == Declaration::kNoType) return false;
  // An `#if` may choose the type, so the live word before the name comes first.
  const size_t before = context.previous(declaration->name);
  return endsNarrowType(context,
                        context.tokens[before].isIdentifier() ? before : declaration->type);
}

bool isNarrowedBallot(const CheckContext& context, size_t token) {
  const Tokens& tokens = context.tokens;
  if (!context.knowledge.isIn("ballots", context.originalWord(token)) ||
      !isCall(context.tokens, token))
    return false;
  size_t before = context.previous(token);
  if (tokens[before].isOneOf("::", "~")) before = context.previous(before);
  while (tokens[before].is("(") && !opensNarrowing(context, before) &&
         tokens[before - 1].isOneOf("(", "=", ")"))
    --before;
  if (tokens[before].isOneOf("=", "|=", "&=", "^=")) {
    // `int any = ballot(...) != 0` keeps no mask.
    const Token& after = tokens[size_t(tokens[token + 1].partner) + 1];
    return !after.isOneOf("!=", "==", ">", "?", "&&", "||", ">>") &&
           isStoredNarrow(context, before);
  }
  if (tokens[before].isOneOf("(", "{")) return opensNarrowing(context, before);
  return tokens[before].is(")") && endsNarrowType(context, before - 1);
}

std::vector<size_t> warpWideCalls(const CheckContext& context) {
  std::vector<size_t> calls = context.mentions("warp-wide");
  std::erase_if(calls, [&](size_t call) { return !isWarpWide(context, call); });
  return calls;
}

void reportWidth(CheckContext& context, size_t token, std::string_view check,
                 std::string_view subject, std::string_view fault, std::string_view advice,
                 bool emulated) {
  const Knowledge& knowledge = context.knowledge;
  context.report(
      token, check, subject,
      cat(fault, ", but a warp of ", knowledge.widestArchitecture(), " has ", knowledge.lanes(),
          " lanes; ", emulated ? "translation keeps this code at 32 lanes" : advice),
      emulated);
}

}  // namespace hipify
