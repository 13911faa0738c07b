#include "rewrite/regions.h"

#include <algorithm>

#include "rewrite/file_opening.h"

namespace hipify {
namespace {

struct OpenChain {
  Truth enclosing;
  Truth taken = Truth::False;  // Whether one of the branches so far is chosen.
};

}  // namespace

Regions::Regions(const Tokens& tokens, const MacroLookup& outside) {
  const MacroLookup lookup = [&](std::string_view name) {
    const Macro* own = findMacro(macros_, name);
    return own != nullptr ? own : outside(name);
  };
  const bool guarded = guardDepth(tokens) != 0;
  std::vector<OpenChain> open;
  for (const Directive& directive : tokens.directives()) {
    const std::string_view name = directive.name;
    const bool opens = name == "if" || name == "ifdef" || name == "ifndef";
    if (opens) open.push_back({regions_.back().compiled});
    if (name == "define" || name == "undef") {
      const bool matters = regions_.back().compiled != Truth::True;
      noteDefinition(tokens, directive,
                     matters ? lookup(tokens[directive.first + 2].text) : nullptr);
    } else if (name == "endif" && !open.empty()) {
      begin(directive.first, open.back().enclosing);
      open.pop_back();
    } else if (!open.empty() && (opens || name == "else" || name.starts_with("elif"))) {
      OpenChain& chain = open.back();
      const Truth reached = std::min(chain.enclosing, opposite(chain.taken));
      Truth holds =
          reached == Truth::False ? reached : evaluateDirective(tokens, directive, lookup);
      const bool isGuard = guarded && &directive == tokens.directives().data();
      if (isGuard && holds == Truth::Unknown) holds = Truth::True;
      begin(directive.first, reached);
      begin(directive.last, std::min(reached, holds));
      chain.taken = std::max(chain.taken, holds);
    }
  }
}

void Regions::begin(size_t token, Truth compiled) {
  if (regions_.back().compiled != compiled) regions_.push_back({token, compiled});
}

void Regions::noteDefinition(const Tokens& tokens, const Directive& directive,
                             const Macro* before) {
  const Truth compiled = regions_.back().compiled;
  if (directive.size() < 3) return;
  const std::string name(tokens[directive.first + 2].text);
  if (compiled == Truth::False) {
    // The macro is the file's own, so a build is not expected to define it too.
    if (before == nullptr && directive.name == "define") macros_[name] = {.defined = Truth::False};
    return;
  }
  Macro macro = directive.name == "undef"
                    ? Macro{.defined = Truth::False}
                    : macroDefinedBy(tokens, {directive.first + 2, directive.last});
  if (compiled == Truth::Unknown && (before == nullptr || *before != macro)) {
    const bool agrees = before != nullptr && before->defined == macro.defined;
    macro = {.defined = agrees ? macro.defined : Truth::Unknown};
  }
  macros_[name] = std::move(macro);
}

Truth Regions::at(size_t token) const {
  return std::ranges::upper_bound(regions_, token, {}, &Region::first)[-1].compiled;
}

}  // namespace hipify
