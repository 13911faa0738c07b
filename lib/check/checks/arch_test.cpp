#include "check/macro_tests.h"

namespace hipify {

void checkArchTest(CheckContext& context) {
  for (const size_t token : unportedTests(context, "arch-macros")) {
    const std::string_view name = context.originalWord(token);
    // A profile with the built-in tables has a pass for these tests, which knows what it rewrote.
    const bool renamed = !context.tokens[token].is(name);
    if (renamed && !context.knowledge.hasOwnTables()) continue;
    const std::string fault = renamed ? cat("becomes '", context.tokens[token].text,
                                            "', whose numbers are on another scale")
                                      : cat("is not defined on ", context.platform.title());
    context.report(token, "arch-test", name,
                   cat('\'', name, "' ", fault, ", so this test may take the wrong branch; ",
                       context.knowledge["advice"]["arch-test"].text()));
  }
}

}  // namespace hipify
