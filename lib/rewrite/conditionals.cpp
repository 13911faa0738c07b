#include "rewrite/conditionals.h"

namespace hipify {

std::vector<Chain> findChains(const Tokens& tokens) {
  std::vector<Chain> chains;
  std::vector<size_t> open;
  const size_t endOfText = tokens[tokens.size()].begin;
  for (const Directive& directive : tokens.directives()) {
    const bool opens =
        directive.name == "if" || directive.name == "ifdef" || directive.name == "ifndef";
    const bool continues = directive.name == "else" || directive.name.starts_with("elif");
    if (!opens && (open.empty() || (!continues && directive.name != "endif"))) continue;
    const size_t begin = tokens[directive.first].begin;
    if (opens) {
      chains.push_back({.text = {begin, endOfText}, .depth = open.size()});
      open.push_back(chains.size() - 1);
    }
    Chain& chain = chains[open.back()];
    if (!opens) chain.branches.back().body.end = begin;
    if (opens || continues) {
      chain.branches.push_back({directive, {tokens.offsetAfter(directive), endOfText}});
    } else {
      chain.text.end = tokens.offsetAfter(directive);
      open.pop_back();
    }
  }
  return chains;
}

}  // namespace hipify
