#include <algorithm>

#include <re2/re2.h>

#include "check/warps.h"

namespace hipify {
namespace {

using Calls = std::vector<size_t>;

std::optional<size_t> firstIn(const Calls& calls, TokenRange range) {
  const auto call = std::ranges::lower_bound(calls, range.first);
  return call != calls.end() && *call < range.last ? std::optional(*call) : std::nullopt;
}

/// Whether the operand that ends before the sign is a thread's number.
bool followsThreadIndex(const Source& source, size_t sign) {
  const Tokens& tokens = source.tokens;
  const size_t last = sign - 1;
  size_t first = tokens[last].is(")") && tokens[last].hasPartner() ? tokens[last].partner : last;
  if (tokens[last - 1].is(".")) first = last - 2;
  constexpr size_t kLongestOperand = 32;
  for (size_t i = first; i <= last && last - first < kLongestOperand; ++i) {
    if (RE2::FullMatch(tokens[i].text, source.knowledge.pattern("thread-name"))) return true;
  }
  return false;
}

/// `for (int offset = 16; offset > 0; offset /= 2)`, around a warp-wide call.
bool startsHalvingLoop(const Source& source, const Calls& calls, size_t literal) {
  const Tokens& tokens = source.tokens;
  const size_t open = literal - 4;
  if (!tokens[open - 1].is("for") || !tokens[open].hasPartner()) return false;
  const size_t body = tokens[open].partner + 1;
  if (!tokens[body - 3].isOneOf("/=", ">>=")) return false;
  size_t end = body;
  while (end < tokens.size() && !tokens[end].isOneOf("{", ";")) ++end;
  if (tokens[end].hasPartner()) end = tokens[end].partner;
  return firstIn(calls, {body, end}).has_value();
}

bool standsForWidth(const Source& source, const Calls& calls, size_t literal) {
  const Token& sign = source.tokens[literal - 1];
  const uint64_t value = integerValue(source.tokens[literal].text).value_or(0);
  if (sign.is("=")) {
    return (value == kCudaLanes / 2 && startsHalvingLoop(source, calls, literal)) ||
           (value == kCudaLanes && RE2::FullMatch(source.tokens[literal - 2].text,
                                                  source.knowledge.pattern("width-name")));
  }
  const bool fits = (value == kCudaLanes && sign.isOneOf("%", "/", "<")) ||
                    (value == kCudaLanes - 1 && sign.is("&")) || (value == 5 && sign.is(">>"));
  return fits && followsThreadIndex(source, literal - 1);
}

void report(Source& source, size_t literal, size_t call) {
  reportWidth(source, literal, "warp-literal", source.tokens[literal].text,
              cat("this ", source.tokens[literal].text, " counts on warps of 32 lanes beside '",
                  source.originalWord(call), '\''),
              "use warpSize, or give the shuffles a width", source.isEmulated(call));
}

/// `#define WARP_SIZE 32`, or such a constant outside the functions.
void checkConstants(Source& source, TokenRange range, size_t call) {
  const Tokens& tokens = source.tokens;
  for (size_t i = range.first; i < range.last; ++i) {
    if (tokens[i].kind != TokenKind::Number || integerValue(tokens[i].text) != kCudaLanes) continue;
    const size_t name = i - 1 - tokens[i - 1].isOneOf("=", "(");
    if (source.isLive(i) &&
        RE2::FullMatch(tokens[name].text, source.knowledge.pattern("width-name")))
      report(source, i, call);
  }
}

}  // namespace

void checkWarpLiteral(Source& source) {
  const Tokens& tokens = source.tokens;
  const Calls calls = warpWideCalls(source);
  if (!hasWideWarps(source) || calls.empty()) return;
  size_t done = 0;
  for (const TokenRange& function : source.deviceFunctions()) {
    checkConstants(source, {done, function.first}, calls[0]);
    done = function.last;
    const auto call = firstIn(calls, function);
    for (size_t i = function.first; call && i < function.last; ++i) {
      if (tokens[i].kind == TokenKind::Number && source.isLive(i) &&
          standsForWidth(source, calls, i))
        report(source, i, *call);
    }
  }
  checkConstants(source, {done, tokens.size()}, calls[0]);
}

}  // namespace hipify
