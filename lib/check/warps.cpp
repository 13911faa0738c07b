#include "check/warps.h"

#include <algorithm>

#include "rewrite/arguments.h"
#include "rewrite/declarations.h"

namespace hipify {
namespace {

bool isWarpWide(const Source& source, size_t token) {
  if (!isCall(source, token)) return false;
  const std::string_view name = source.originalWord(token);
  if (!source.knowledge.isIn("shuffles", name)) return true;
  const size_t widthPosition = source.knowledge.isIn("masked", name) ? 3 : 2;
  const auto arguments = callArguments(source.tokens, token + 1);
  return arguments && (arguments->size() <= widthPosition ||
                       source.tokens.textOf((*arguments)[widthPosition]) == "warpSize");
}

/// `type name =`, `name =`, `name[i] =` or `name |=`
bool isStoredNarrow(const Source& source, size_t sign) {
  const Tokens& tokens = source.tokens;
  size_t variable = source.previous(sign);
  if (tokens[variable].is("]") && tokens[variable].hasPartner())
    variable = tokens[variable].partner - 1;
  return tokens[variable].isIdentifier() && !isMemberName(tokens, variable) &&
         isNarrowVariable(source, variable);
}

/// `__popc(`, `unsigned(`, `static_cast<int>(` or `int votes{`
bool opensNarrowing(const Source& source, size_t open) {
  const Tokens& tokens = source.tokens;
  const size_t before = source.previous(open);
  if (tokens[before].is(">")) return endsNarrowType(source, before - 1);
  return source.knowledge.isIn("narrow-functions", tokens[before].text) ||
         endsNarrowType(source, before) ||
         (tokens[before].isIdentifier() && endsNarrowType(source, source.previous(before)));
}

}  // namespace

bool isCall(const Source& source, size_t token) {
  const Tokens& tokens = source.tokens;
  return tokens[token + 1].is("(") && !isMemberName(tokens, token) && !isDeclared(tokens, token);
}

bool endsNarrowType(const Source& source, size_t token) {
  const Tokens& tokens = source.tokens;
  if (tokens[token].is("const")) token = source.previous(token);
  if (!source.knowledge.isIn("narrow-types", tokens[token].text)) return false;
  const size_t before = source.previous(token);
  return !tokens[before].is("long") && !tokens[source.previous(before)].is("long");
}

bool isNarrowVariable(const Source& source, size_t token) {
  const Tokens& tokens = source.tokens;
  for (size_t back = 0; back <= std::min(token, kDeclarationReach); ++back) {
    const size_t at = token - back;
    if (!tokens[at].is(tokens[token].text) || !source.isLive(at)) continue;
    size_t type = source.previous(at);
    if (tokens[type].isOneOf("*", "&")) --type;
    if (endsNarrowType(source, type)) return true;
    if (isDeclared(tokens, at)) return false;
  }
  return false;
}

bool isNarrowedBallot(const Source& source, size_t token) {
  const Tokens& tokens = source.tokens;
  if (!source.knowledge.isIn("ballots", source.originalWord(token)) || !isCall(source, token))
    return false;
  size_t before = source.previous(token);
  if (tokens[before].isOneOf("::", "~")) before = source.previous(before);
  while (tokens[before].is("(") && !opensNarrowing(source, before) &&
         tokens[before - 1].isOneOf("(", "=", ")"))
    --before;
  if (tokens[before].isOneOf("=", "|=", "&=", "^=")) {
    // `int any = ballot(...) != 0` keeps no mask.
    const Token& after = tokens[size_t(tokens[token + 1].partner) + 1];
    return !after.isOneOf("!=", "==", ">", "?", "&&", "||", ">>") && isStoredNarrow(source, before);
  }
  if (tokens[before].isOneOf("(", "{")) return opensNarrowing(source, before);
  return tokens[before].is(")") && endsNarrowType(source, before - 1);
}

std::vector<size_t> warpWideCalls(const Source& source) {
  std::vector<size_t> calls = source.mentions("warp-wide");
  std::erase_if(calls, [&](size_t call) { return !isWarpWide(source, call); });
  return calls;
}

void reportWidth(Source& source, size_t token, std::string_view check, std::string_view subject,
                 std::string_view fault, std::string_view advice, bool emulated) {
  const Knowledge& knowledge = source.knowledge;
  source.report(
      token, check, subject,
      cat(fault, ", but a warp of ", knowledge.widestArchitecture(), " has ", knowledge.lanes(),
          " lanes; ", emulated ? "translation keeps this code at 32 lanes" : advice),
      emulated);
}

}  // namespace hipify
