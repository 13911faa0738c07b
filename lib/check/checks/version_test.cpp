#include "check/macro_tests.h"

namespace hipify {

void checkVersionTest(CheckContext& context) {
  const std::string& target = context.platform.title();
  for (const size_t token : unportedTests(context, "version-macros")) {
    const std::string_view name = context.originalWord(token);
    const bool renamed = !context.tokens[token].is(name);
    // A profile with the built-in tables has a pass for these tests, which knows what it rewrote.
    if (renamed && !context.knowledge.hasOwnTables() && !context.platform.findName(name)) continue;
    // Outside an #if, a macro that stays is an unsupported name, and one that is only shown is
    // fine.
    if (!context.isInCondition(token) && !(renamed && (isComparison(context.tokens[token + 1]) ||
                                                       isComparison(context.tokens[token - 1]))))
      continue;
    const std::string fault =
        renamed ? cat("becomes '", context.tokens[token].text, "', whose numbers are unrelated")
                : cat("is not defined on ", target);
    context.report(token, "version-test", name,
                   cat('\'', name, "' ", fault,
                       ", so this test may take the wrong branch; add a condition for ", target));
  }
}

}  // namespace hipify
