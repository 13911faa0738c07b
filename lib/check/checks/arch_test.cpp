#include "check/macro_tests.h"

namespace hipify {

void checkArchTest(Source& source) {
  for (const size_t token : unportedTests(source, "arch-macros")) {
    const std::string_view name = source.originalWord(token);
    // A profile with the built-in tables has a pass for these tests, which knows what it rewrote.
    const bool renamed = !source.tokens[token].is(name);
    if (renamed && !source.knowledge.hasOwnTables()) continue;
    const std::string fault = renamed ? cat("becomes '", source.tokens[token].text,
                                            "', whose numbers are on another scale")
                                      : cat("is not defined on ", source.knowledge.targetTitle());
    source.report(token, "arch-test", name,
                  cat('\'', name, "' ", fault, ", so this test may take the wrong branch; ",
                      source.knowledge["advice"]["arch-test"].text()));
  }
}

}  // namespace hipify
