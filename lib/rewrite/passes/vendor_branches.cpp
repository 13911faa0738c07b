// Keeps conditional code that already knows the target: the tests themselves, and each branch
// that only one vendor compiles. A branch that both compile is translated.

#include <algorithm>
#include <set>

#include "rewrite/condition_value.h"
#include "rewrite/conditionals.h"
#include "rewrite/pass.h"

namespace hipify {
namespace {

/// For each branch, whether it can be compiled at all.
std::vector<bool> reachable(const Tokens& tokens, const Chain& chain, const Macros& macros) {
  std::vector<bool> result;
  const MacroLookup lookup = [&](std::string_view name) { return findMacro(macros, name); };
  bool taken = false;
  for (const Branch& branch : chain.branches) {
    const Truth truth = taken ? Truth::False : evaluateDirective(tokens, branch.directive, lookup);
    result.push_back(truth != Truth::False);
    taken |= truth == Truth::True;
  }
  return result;
}

/// The macro that a lone branch begins by defining.
std::string_view firstDefinition(const Tokens& tokens, const Chain& chain) {
  const size_t first = chain.branches[0].directive.last;
  return chain.branches.size() == 1 && tokens[first + 1].is("define") ? tokens[first + 2].text : "";
}

class VendorBranchesPass : public Pass {
 public:
  explicit VendorBranchesPass(const Node& settings) {
    settings.allowKeys({"target-macros", "target-mode-macros", "cuda-macros", "own-cuda-macros"});
    for (const std::string& name : settings["cuda-macros"].texts())
      onTarget_[name] = {Truth::False};
    for (const std::string& name : settings["own-cuda-macros"].texts()) {
      onTarget_[name] = {Truth::False};
      signs_.push_back(name);
    }
    for (const char* key : {"target-macros", "target-mode-macros"}) {
      for (const std::string& name : settings[key].texts()) {
        onCuda_[name] = {Truth::False};
        signs_.push_back(name);
      }
    }
    for (const std::string& name : settings["target-macros"].texts()) define(onTarget_, name);
    for (const std::string& name : settings["target-mode-macros"].texts()) onTarget_.erase(name);
  }

  void run(Draft& draft) const override {
    const Tokens& tokens = draft.tokens();
    const std::vector<Chain> chains = findChains(tokens);
    std::set<std::string_view> definedForTarget;
    for (const Chain& chain : chains) {
      if (!knowsTarget(tokens, chain)) continue;
      const std::vector<bool> forTarget = reachable(tokens, chain, onTarget_);
      const std::vector<bool> forCuda = reachable(tokens, chain, onCuda_);
      for (size_t index = 0; index < chain.branches.size(); ++index) {
        const Branch& branch = chain.branches[index];
        const bool isShared = forTarget[index] && forCuda[index];
        draft.keep(
            {tokens[branch.directive.first].begin, isShared ? branch.body.begin : branch.body.end});
      }
      if (!forCuda[0]) definedForTarget.insert(firstDefinition(tokens, chain));
    }
    definedForTarget.erase("");
    // Two separate `#if`s that each define one macro for one vendor are a chain in all but form.
    for (const Chain& chain : chains) {
      if (definedForTarget.contains(firstDefinition(tokens, chain)) &&
          !reachable(tokens, chain, onTarget_)[0])
        draft.keep(chain.text);
    }
  }

 private:
  bool knowsTarget(const Tokens& tokens, const Chain& chain) const {
    for (const Branch& branch : chain.branches) {
      for (size_t index = branch.condition().first; index < branch.condition().last; ++index) {
        if (std::ranges::find(signs_, tokens[index].text) != signs_.end()) return true;
      }
    }
    return false;
  }

  Macros onTarget_;
  Macros onCuda_;
  std::vector<std::string> signs_;
};

}  // namespace

std::unique_ptr<Pass> makeVendorBranchesPass(const PassSetup& setup) {
  return std::make_unique<VendorBranchesPass>(setup.settings);
}

}  // namespace hipify
