#include "check/macro_tests.h"

#include <map>
#include <set>

namespace hipify {
namespace {

/// By the original words, since translation itself puts the target's macros into tests.
bool wasWrittenForTarget(const CheckContext& context, const Chain& chain) {
  for (const Branch* branch : chain.branches) {
    for (size_t i = branch->condition().first; i < branch->condition().last; ++i) {
      if (context.tokens[i].isIdentifier() && context.platform.marksTarget(context.originalWord(i)))
        return true;
    }
  }
  return false;
}

}  // namespace

std::vector<size_t> unportedTests(const CheckContext& context, std::string_view group) {
  const Tokens& tokens = context.tokens;
  std::set<const Directive*> seen;
  std::map<const Chain*, bool> isPorted;
  std::vector<size_t> tests;
  for (const size_t token : context.mentions(group)) {
    const Branch* test = context.source.conditionals().testAt(token);
    if (test == nullptr && followsType(tokens, token)) continue;
    if (test != nullptr) {
      const auto [known, isNew] = isPorted.try_emplace(test->chain);
      if (isNew) known->second = wasWrittenForTarget(context, *test->chain);
      if (known->second) continue;
    }
    const Directive* directive = tokens.directiveOf(token);
    if (directive == nullptr || seen.insert(directive).second) tests.push_back(token);
  }
  return tests;
}

}  // namespace hipify
