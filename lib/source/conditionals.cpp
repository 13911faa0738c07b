#include "source/conditionals.h"

#include <algorithm>

#include "source/macro_uses.h"

namespace hipify {

Conditionals::Conditionals(const Tokens& tokens) {
  std::vector<Chain*> open;
  const size_t endOfText = tokens[tokens.size()].begin;
  for (const Directive& directive : tokens.directives()) {
    const std::string_view name = directive.name;
    const bool opens = name == "if" || name == "ifdef" || name == "ifndef";
    const bool continues = name == "else" || name.starts_with("elif");
    if (!opens && (open.empty() || (!continues && name != "endif"))) continue;
    const size_t begin = tokens[directive.first].begin;
    if (opens) {
      open.push_back(&chains_.emplace_back(Chain{
          .text = {begin, endOfText}, .parent = segments_.back().branch, .index = chains_.size()}));
    }
    Chain& chain = *open.back();
    if (!opens) closeBranch(chain, directive.first, begin);
    if (!opens && !continues) {
      chain.text.end = tokens.offsetAfter(directive);
      segments_.push_back({directive.first, chain.parent, false});
      open.pop_back();
      continue;
    }
    const Branch& branch = branches_.emplace_back(Branch{directive,
                                                         {directive.last, tokens.size()},
                                                         {tokens.offsetAfter(directive), endOfText},
                                                         &chain,
                                                         branches_.size()});
    chain.branches.push_back(&branch);
    segments_.push_back({directive.first, &branch, true});
    segments_.push_back({directive.last, &branch, false});
  }
  findGuard(tokens);
}

void Conditionals::closeBranch(const Chain& chain, size_t token, size_t offset) {
  Branch& branch = branches_[chain.branches.back()->index];
  branch.tokens.last = token;
  branch.body.end = offset;
}

void Conditionals::findGuard(const Tokens& tokens) {
  if (branches_.empty()) return;
  const Branch& first = branches_.front();
  // With an `#else`, the file may include itself to reach that branch.
  if (first.directive.first != 0 || first.chain->branches.size() > 1) return;
  const auto [macro, isNegated] = definitionTestOf(tokens, first.directive);
  const Directive* definition = tokens.directiveOf(first.tokens.first);
  const Directive* end = tokens.directiveOf(first.tokens.last);
  if (isNegated && definition != nullptr && definition->defines() &&
      tokens[definition->operand()].is(macro.text) && end != nullptr && end->last == tokens.size())
    guard_ = &first;
}

const Conditionals::Segment& Conditionals::segmentAt(size_t token) const {
  return std::ranges::upper_bound(segments_, token, {}, &Segment::first)[-1];
}

const Branch* Conditionals::testAt(size_t token) const {
  const Segment& segment = segmentAt(token);
  return segment.isDirective ? segment.branch : nullptr;
}

const Branch* Conditionals::branchAt(size_t token) const {
  const Segment& segment = segmentAt(token);
  return segment.isDirective ? segment.branch->chain->parent : segment.branch;
}

bool Conditionals::isUnconditional(size_t token) const {
  const Branch* branch = branchAt(token);
  return branch == nullptr || branch == guard_;
}

}  // namespace hipify
