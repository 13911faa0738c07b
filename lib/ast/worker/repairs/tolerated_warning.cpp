// What nvcc warns of, and Clang makes an error although it gives the code the same meaning.
//
// The diagnostic is switched off for the file. A cast in its place would have to name one type, and
// be wrong for a template, or for a type that the build's macros choose.
#include "ast/worker/clang_compat.h"
#include "ast/worker/repair/context.h"

namespace hipify::ast::worker {

void repairToleratedWarning(RepairContext& context) {
  const llvm::StringMap<const char*> tolerated{
      {"c++11-narrowing", "a narrowing conversion in braces"},
      {"c++11-narrowing-const-reference", "a narrowing conversion in braces"},
      {"register", "the word 'register'"},
      {"reserved-user-defined-literal", "a macro that follows a string with no space"},
      {"dynamic-exception-spec", "a list of exceptions"},
      {"return-mismatch", "a return that lacks its value"},
      {"address-of-temporary", "the address of a temporary"},
      {"increment-bool", "++ on a bool"},
      {"enum-constexpr-conversion", "a constant outside the range of its enumeration"},
      {"missing-template-arg-list-after-template-kw", "'template' before a name with no arguments"},
      {"invalid-token-paste", "a ## that makes no token"}};
  for (Diagnosis& error : context.errors) {
    const llvm::StringRef option = warningOptionOf(error.id, context.ast);
    const auto what = tolerated.find(option);
    if (what == tolerated.end()) continue;
    Patch(context, error.location,
          llvm::Twine("nvcc accepts ") + what->second + "; a pragma makes Clang accept it too")
        .open(error.location,
              "#ifdef __clang__\n#pragma clang diagnostic ignored \"-W" + option + "\"\n#endif\n")
        .propose(error);
  }
}

}  // namespace hipify::ast::worker
