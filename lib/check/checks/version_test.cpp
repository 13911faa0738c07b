#include "check/macro_tests.h"

namespace hipify {

void checkVersionTest(Source& source) {
  const std::string& target = source.knowledge.targetTitle();
  for (const size_t token : unportedTests(source, "version-macros")) {
    const std::string_view name = source.originalWord(token);
    const bool renamed = !source.tokens[token].is(name);
    // Outside an #if, a macro that stays is an unsupported name, and one that is only shown is
    // fine.
    const auto isComparison = [&](size_t at) {
      return source.tokens[at].isOneOf("<", "<=", ">", ">=", "==", "!=");
    };
    if (!source.isInCondition(token) &&
        !(renamed && (isComparison(token + 1) || isComparison(token - 1))))
      continue;
    const std::string fault =
        renamed ? cat("becomes '", source.tokens[token].text, "', whose numbers are unrelated")
                : cat("is not defined on ", target);
    source.report(token, "version-test", name,
                  cat('\'', name, "' ", fault,
                      ", so this test may take the wrong branch; add a condition for ", target));
  }
}

}  // namespace hipify
