#include <algorithm>

#include "check/warps.h"
#include "support/search/regex.h"

namespace hipify {
namespace {

/// The first name of the shift's right operand, after any namespaces.
size_t nameOfAmount(const Tokens& tokens, size_t shift) {
  size_t at = shift + 1;
  if (tokens[at].is("(")) ++at;
  while (tokens[at].isIdentifier() && tokens[at + 1].isOneOf("::", ".")) at += 2;
  return at;
}

/// `(index % warpSize)` or `(index & (warpSize - 1))`
bool computesLane(const CheckContext& context, size_t open) {
  const Tokens& tokens = context.tokens;
  constexpr size_t kLongestOperand = 16;
  if (!tokens[open].is("(") || tokens[open].partner > open + kLongestOperand) return false;
  for (size_t i = open; i < tokens[open].partner; ++i) {
    const size_t width = i + 1 + tokens[i + 1].is("(");
    if (tokens[i].isOneOf("%", "&") && tokens[width].isIdentifier() &&
        fullMatch(context.originalWord(width), context.knowledge.pattern("width-name")))
      return true;
  }
  return false;
}

}  // namespace

void checkLaneShift(CheckContext& context) {
  if (!hasWideWarps(context)) return;
  const Tokens& tokens = context.tokens;
  const std::vector<size_t>& calls = context.mentions("warp-wide");
  const bool emulated =
      std::ranges::any_of(calls, [&](size_t call) { return context.isEmulated(call); });
  for (const DeviceFunction& function : context.source.deviceFunctions()) {
    for (size_t i = function.tokens.first; i < function.tokens.last; ++i) {
      if (!tokens[i].isOneOf("1", "1u", "1U") || !tokens[i + 1].is("<<") || !context.isLive(i))
        continue;
      const bool isCast = tokens[i - 1].is(")") && !endsNarrowType(context, i - 2);
      const std::string_view amount = tokens[nameOfAmount(tokens, i + 1)].text;
      const bool isLane = fullMatch(amount, context.knowledge.pattern("lane-name"));
      if (isCast || !(isLane || computesLane(context, i + 2))) continue;
      reportWidth(context, i, "lane-shift", tokens[i].text,
                  cat('\'', tokens[i].text, " << ", isLane ? amount : "lane", "' has 32 bits"),
                  context.knowledge["advice"]["lane-shift"].text(), emulated);
    }
  }
}

}  // namespace hipify
