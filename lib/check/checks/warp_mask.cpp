#include "check/warps.h"

namespace hipify {
namespace {

bool isNarrowLiteral(std::string_view literal) {
  const auto value = integerValue(literal);
  return value && *value <= UINT32_MAX && literal.find_first_of("lL") == npos;
}

bool isNarrowMacro(const Macro* macro) {
  if (macro == nullptr || !macro->replacement) return false;
  bool hasLiteral = false;
  for (const std::string& word : *macro->replacement) {
    const bool isLiteral = isNarrowLiteral(word);
    if (!isLiteral && word != "(" && word != ")" && word != "~" && word != "-") return false;
    hasLiteral |= isLiteral;
  }
  return hasLiteral;
}

/// As CUDA's masks are written: a literal with no `ll`, `~0u`, `-1`, or a name for one of these.
bool isNarrowMask(const CheckContext& context, TokenRange mask) {
  const Tokens& tokens = context.tokens;
  while (mask.size() > 1 && tokens[mask.first].isOneOf("~", "-")) ++mask.first;
  const Token& first = tokens[mask.first];
  if (first.is("(") && first.hasPartner() && first.partner + 1 < mask.last)
    return endsNarrowType(context, first.partner - 1);
  if (mask.size() != 1) return false;
  if (!first.isIdentifier()) return isNarrowLiteral(first.text);
  return first.is("UINT_MAX") || isNarrowMacro(findMacro(context.liveness.macros(), first.text)) ||
         isNarrowVariable(context, mask.first);
}

}  // namespace

void checkWarpMask(CheckContext& context) {
  if (!hasWideWarps(context)) return;
  for (const size_t token : context.mentions("masked")) {
    // One finding for a call is enough.
    if (!isCall(context.tokens, token) || isNarrowedBallot(context, token)) continue;
    const auto arguments = callArguments(context.tokens, token + 1);
    if (!arguments || arguments->empty() || !isNarrowMask(context, arguments->front())) continue;
    const std::string_view name = context.originalWord(token);
    reportWidth(context, token, "warp-mask", name, cat("the mask of '", name, "' has 32 bits"),
                context.knowledge["advice"]["warp-mask"].text(), context.isEmulated(token));
  }
}

}  // namespace hipify
