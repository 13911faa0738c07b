#include "source/liveness.h"

#include <algorithm>

namespace hipify {

Liveness::Liveness(const Tokens& tokens, const Conditionals& conditionals, const Outside& outside)
    : conditionals_(&conditionals) {
  std::vector<Truth> taken(conditionals.chains().size(), Truth::False);
  auto branch = conditionals.branches().begin();
  for (const Directive& directive : tokens.directives()) {
    if (directive.name == "define" || directive.name == "undef")
      applyDefinition(tokens, directive, outside);
    if (branch == conditionals.branches().end() || branch->directive.first != directive.first)
      continue;
    const Chain& chain = *branch->chain;
    const MacroLookup lookup = [&](std::string_view name) {
      const Macro* own = findMacro(macros_, name);
      return own != nullptr ? own : outside(name, &chain);
    };
    const Truth holds = &*branch == conditionals.guard()
                            ? Truth::True
                            : evaluateDirective(tokens, directive, lookup);
    const Truth enclosing = isCompiled(chain.parent);
    const Truth untaken = opposite(taken[chain.index]);
    const Truth selected = std::min(untaken, holds);
    branches_.push_back({std::min(enclosing, untaken), selected, std::min(enclosing, selected)});
    taken[chain.index] = std::max(taken[chain.index], holds);
    ++branch;
  }
}

void Liveness::applyDefinition(const Tokens& tokens, const Directive& directive,
                               const Outside& outside) {
  if (directive.size() < 3) return;
  const Truth compiled = at(directive.first);
  const std::string name(tokens[directive.operand()].text);
  const Macro* before = findMacro(macros_, name);
  if (before == nullptr && compiled != Truth::True) before = outside(name, nullptr);
  if (compiled == Truth::False) {
    // The macro is the file's own, so a build is not expected to define it too.
    if (before == nullptr && directive.defines()) macros_[name] = *undefinedMacro();
    return;
  }
  Macro macro = directive.defines() ? macroDefinedBy(tokens, {directive.operand(), directive.last})
                                    : *undefinedMacro();
  macros_[name] = compiled == Truth::True ? std::move(macro) : eitherMacro(before, &macro);
}

void Liveness::merge(const Liveness& other) {
  for (size_t index = 0; index < branches_.size(); ++index) {
    for (Truth State::* truth : {&State::tested, &State::selected, &State::compiled})
      branches_[index].*truth = either(branches_[index].*truth, other.branches_[index].*truth);
  }
  for (auto& [name, macro] : macros_) macro = eitherMacro(&macro, findMacro(other.macros_, name));
}

Truth Liveness::isCompiled(const Branch* branch) const {
  return branch == nullptr ? Truth::True : branches_[branch->index].compiled;
}

Truth Liveness::of(const Conditionals::Segment& segment) const {
  return segment.isDirective ? branches_[segment.branch->index].tested : isCompiled(segment.branch);
}

}  // namespace hipify
