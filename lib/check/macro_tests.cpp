#include "check/macro_tests.h"

#include <set>

#include <re2/re2.h>

#include "rewrite/conditionals.h"
#include "rewrite/declarations.h"

namespace hipify {
namespace {

bool namesTarget(const Source& source, const Chain& chain) {
  const RE2& sign = source.knowledge.pattern("target-macro");
  for (const Branch& branch : chain.branches) {
    for (size_t i = branch.condition().first; i < branch.condition().last; ++i) {
      if (source.tokens[i].isIdentifier() && RE2::PartialMatch(source.originalWord(i), sign))
        return true;
    }
  }
  return false;
}

}  // namespace

std::vector<size_t> unportedTests(const Source& source, std::string_view group) {
  const Tokens& tokens = source.tokens;
  if (source.mentions(group).empty()) return {};
  std::set<size_t> settled;  // Directives, by their first token.
  for (const Chain& chain : findChains(tokens)) {
    if (!namesTarget(source, chain)) continue;
    for (const Branch& branch : chain.branches) settled.insert(branch.directive.first);
  }
  std::vector<size_t> tests;
  for (const size_t token : source.mentions(group)) {
    if (isDeclared(tokens, token) && !source.isInCondition(token)) continue;
    const Directive* directive = tokens.directiveOf(token);
    if (directive == nullptr || settled.insert(directive->first).second) tests.push_back(token);
  }
  return tests;
}

}  // namespace hipify
