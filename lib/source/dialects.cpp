#include "source/dialects.h"

#include <algorithm>

namespace hipify {

Dialects::Dialects(const Tokens& tokens, const Conditionals& conditionals, const Platform& platform,
                   const std::vector<bool>& namesTarget, const Liveness& cuda,
                   const Liveness& target)
    : conditionals_(conditionals), choosesVendor_(namesTarget) {
  for (const Branch& branch : conditionals.branches()) {
    // A `-D` alone makes a branch dead on the target, but says nothing of CUDA.
    const Truth onCuda = cuda.isSelected(branch), onTarget = target.isSelected(branch);
    if (onCuda != onTarget &&
        (onCuda == Truth::False || (onCuda == Truth::True && onTarget == Truth::False)))
      choosesVendor_[branch.chain->index] = true;
  }
  for (const Branch& branch : conditionals.branches()) {
    Dialect dialect = of(branch.chain->parent);
    if (dialect == Dialect::Shared && choosesVendor(*branch.chain)) {
      if (cuda.isSelected(branch) == Truth::False) dialect = Dialect::Target;
      if (target.isSelected(branch) == Truth::False) dialect = Dialect::Cuda;
    }
    dialects_.push_back(dialect);
  }
  for (const Include& include : tokens.includes()) {
    const size_t first = include.directive.first;
    if (!platform.isNativeInclude(include.name) || at(first) != Dialect::Shared) continue;
    const Branch* branch = conditionals.branchAt(first);
    native_.push_back({first, branch == nullptr ? tokens.size() : branch->tokens.last});
  }
}

Dialect Dialects::of(const Branch* branch) const {
  return branch == nullptr ? Dialect::Shared : dialects_[branch->index];
}

Dialect Dialects::at(size_t token) const {
  const Dialect dialect = of(conditionals_.branchAt(token));
  const auto range = std::ranges::upper_bound(native_, token, {}, &TokenRange::last);
  const bool isNative = range != native_.end() && range->contains(token);
  return dialect == Dialect::Shared && isNative ? Dialect::Target : dialect;
}

}  // namespace hipify
