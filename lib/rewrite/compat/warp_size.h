#pragma once

#include <string>

#include "rewrite/compat/supplies.h"
#include "rewrite/draft.h"
#include "support/data/node.h"

namespace hipify {

/// Ported code sees warps of CUDA's width, so the built-in variable that gives the width must
/// agree.
class WarpSize {
 public:
  explicit WarpSize(const Node& settings);

  const std::string& name() const { return name_; }

  /// Gives each use of the built-in variable CUDA's value, or reports why it cannot.
  /// `hasWarpFunctions` says that the file's warp functions are replaced.
  void pin(Draft& draft, const Supplies& supplies, bool hasWarpFunctions) const;

 private:
  std::vector<size_t> builtInUses(Draft& draft) const;
  bool mayMeanAnother(const Source& source, size_t use) const;
  bool canHideIn(const Source& source, const Scope* function) const;

  std::string name_;
  std::string constant_;
};

}  // namespace hipify
