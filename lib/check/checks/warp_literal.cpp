#include <algorithm>

#include "check/warps.h"
#include "support/search/regex.h"

namespace hipify {
namespace {

using Calls = std::vector<size_t>;

std::optional<size_t> firstIn(const Calls& calls, TokenRange range) {
  const auto call = std::ranges::lower_bound(calls, range.first);
  return call != calls.end() && *call < range.last ? std::optional(*call) : std::nullopt;
}

/// Whether the operand that ends before the sign is a thread's number.
bool followsThreadIndex(const CheckContext& context, size_t sign) {
  const Tokens& tokens = context.tokens;
  const size_t last = sign - 1;
  size_t first = tokens[last].is(")") && tokens[last].hasPartner() ? tokens[last].partner : last;
  if (tokens[last - 1].is(".")) first = last - 2;
  constexpr size_t kLongestOperand = 32;
  for (size_t i = first; i <= last && last - first < kLongestOperand; ++i) {
    if (fullMatch(tokens[i].text, context.knowledge.pattern("thread-name"))) return true;
  }
  return false;
}

/// `for (int offset = 16; offset > 0; offset /= 2)`, around a warp-wide call.
bool startsHalvingLoop(const CheckContext& context, const Calls& calls, size_t literal) {
  const Tokens& tokens = context.tokens;
  const size_t open = literal - 4;
  if (!tokens[open - 1].is("for") || !tokens[open].hasPartner()) return false;
  const size_t body = tokens[open].partner + 1;
  if (!tokens[body - 3].isOneOf("/=", ">>=")) return false;
  size_t end = body;
  while (end < tokens.size() && !tokens[end].isOneOf("{", ";")) ++end;
  if (tokens[end].hasPartner()) end = tokens[end].partner;
  return firstIn(calls, {body, end}).has_value();
}

bool standsForWidth(const CheckContext& context, const Calls& calls, size_t literal) {
  const Token& sign = context.tokens[literal - 1];
  const uint64_t value = integerValue(context.tokens[literal].text).value_or(0);
  if (sign.is("=")) {
    return (value == kCudaLanes / 2 && startsHalvingLoop(context, calls, literal)) ||
           (value == kCudaLanes &&
            fullMatch(context.tokens[literal - 2].text, context.knowledge.pattern("width-name")));
  }
  const bool fits = (value == kCudaLanes && sign.isOneOf("%", "/", "<")) ||
                    (value == kCudaLanes - 1 && sign.is("&")) || (value == 5 && sign.is(">>"));
  return fits && followsThreadIndex(context, literal - 1);
}

void report(CheckContext& context, size_t literal, size_t call) {
  reportWidth(context, literal, "warp-literal", context.tokens[literal].text,
              cat("this ", context.tokens[literal].text, " counts on warps of 32 lanes beside '",
                  context.originalWord(call), '\''),
              "use warpSize, or give the shuffles a width", context.isEmulated(call));
}

/// `#define WARP_SIZE 32`, or such a constant outside the functions.
void checkConstants(CheckContext& context, TokenRange range, size_t call) {
  const Tokens& tokens = context.tokens;
  for (size_t i = range.first; i < range.last; ++i) {
    if (tokens[i].kind != TokenKind::Number || integerValue(tokens[i].text) != kCudaLanes) continue;
    const size_t name = i - 1 - tokens[i - 1].isOneOf("=", "(");
    if (context.isLive(i) && fullMatch(tokens[name].text, context.knowledge.pattern("width-name")))
      report(context, i, call);
  }
}

}  // namespace

void checkWarpLiteral(CheckContext& context) {
  const Tokens& tokens = context.tokens;
  const Calls calls = warpWideCalls(context);
  if (!hasWideWarps(context) || calls.empty()) return;
  size_t done = 0;
  for (const DeviceFunction& function : context.source.deviceFunctions()) {
    checkConstants(context, {done, function.tokens.first}, calls[0]);
    done = function.tokens.last;
    const auto call = firstIn(calls, function.tokens);
    for (size_t i = function.tokens.first; call && i < function.tokens.last; ++i) {
      if (tokens[i].kind == TokenKind::Number && context.isLive(i) &&
          standsForWidth(context, calls, i))
        report(context, i, *call);
    }
  }
  checkConstants(context, {done, tokens.size()}, calls[0]);
}

}  // namespace hipify
