#pragma once

#include <vector>

#include "source/liveness.h"
#include "source/platform.h"

namespace hipify {

/// For which vendor a stretch of code was written.
enum class Dialect : char {
  Shared,  ///< CUDA that the target's build compiles too: what translation is for.
  Cuda,    ///< Only the build for CUDA compiles it.
  Target,  ///< Written for the target.
};

/// The one answer to "is this the target's code already?"
class Dialects {
 public:
  /// `namesTarget` has an entry for each chain.
  Dialects(const Tokens& tokens, const Conditionals& conditionals, const Platform& platform,
           const std::vector<bool>& namesTarget, const Liveness& cuda, const Liveness& target);

  /// Whether the chain chooses by vendor: it tests a mark of the target, or a macro derived from
  /// one.
  bool choosesVendor(const Chain& chain) const { return choosesVendor_[chain.index]; }
  /// By the conditions of the branch and of those around it.
  Dialect of(const Branch* branch) const;
  /// The same, but what follows an include of the target's own headers is `Target` too.
  Dialect at(size_t token) const;

 private:
  const Conditionals& conditionals_;
  std::vector<bool> choosesVendor_;
  std::vector<Dialect> dialects_;
  std::vector<TokenRange> native_;  // Sorted and disjoint.
};

}  // namespace hipify
