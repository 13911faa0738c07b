#include <algorithm>

#include <re2/re2.h>

#include "check/warps.h"

namespace hipify {
namespace {

/// The first name of the shift's right operand, after any namespaces.
size_t nameOfAmount(const Tokens& tokens, size_t shift) {
  size_t at = shift + 1;
  if (tokens[at].is("(")) ++at;
  while (tokens[at].isIdentifier() && tokens[at + 1].isOneOf("::", ".")) at += 2;
  return at;
}

}  // namespace

void checkLaneShift(Source& source) {
  if (!hasWideWarps(source)) return;
  const Tokens& tokens = source.tokens;
  const std::vector<size_t>& calls = source.mentions("warp-wide");
  const bool emulated =
      std::ranges::any_of(calls, [&](size_t call) { return source.isEmulated(call); });
  for (const TokenRange& function : source.deviceFunctions()) {
    for (size_t i = function.first; i < function.last; ++i) {
      if (!tokens[i].isOneOf("1", "1u", "1U") || !tokens[i + 1].is("<<") || !source.isLive(i))
        continue;
      const bool isCast = tokens[i - 1].is(")") && !endsNarrowType(source, i - 2);
      const std::string_view amount = tokens[nameOfAmount(tokens, i + 1)].text;
      if (isCast || !RE2::FullMatch(amount, source.knowledge.pattern("lane-name"))) continue;
      reportWidth(source, i, "lane-shift", amount,
                  cat('\'', tokens[i].text, " << ", amount, "' has 32 bits"),
                  source.knowledge["advice"]["lane-shift"].text(), emulated);
    }
  }
}

}  // namespace hipify
