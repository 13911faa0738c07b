#include <algorithm>

#include "check/macro_tests.h"

namespace hipify {

void checkCapabilityTest(CheckContext& context) {
  const Tokens& tokens = context.tokens;
  const auto report = [&](size_t token, std::string_view name) {
    context.report(token, "capability-test", name,
                   cat('\'', name, "' is not a compute capability on ", context.platform.title(),
                       ", so a test of it may take the wrong branch; ",
                       context.knowledge["advice"]["capability-test"].text()));
  };
  // A support header's queries give the compute capability that the kernels see.
  const auto isMended = [&](std::string_view queries) {
    return std::ranges::any_of(context.mentions(queries),
                               [&](size_t token) { return context.isEmulated(token); });
  };
  for (const size_t token : context.mentions("capability-queries")) {
    if (!context.isEmulated(token) && !isMended("attribute-queries"))
      report(token, context.originalWord(token));
  }
  // Other things have a major number too.
  const bool hasProperties =
      !context.mentions("device-properties").empty() && !isMended("device-properties");
  for (const size_t token : context.mentions("capability-members")) {
    if (!hasProperties || !tokens[token - 1].isOneOf(".", "->")) continue;
    const bool isCombined = tokens[token + 1].isOneOf("*", "<<");
    if (((isComparison(tokens[token + 1]) || isCombined) &&
         tokens[token + 2].kind == TokenKind::Number) ||
        (isComparison(tokens[token - 3]) && tokens[token - 4].kind == TokenKind::Number))
      report(token, tokens[token].text);
  }
}

}  // namespace hipify
