#pragma once

#include <string>
#include <vector>

#include "rewrite/draft.h"
#include "support/data/node.h"

namespace hipify {

/// Where the warp functions have CUDA's width, the built-in variable that gives the width must
/// agree with them. This replaces it with a constant, and reports what cannot follow.
class WarpSize {
 public:
  explicit WarpSize(const Node& settings);

  const std::string& name() const { return name_; }

  /// Whether the text declares the name outside any function, hiding the built-in variable in
  /// places that tokens cannot tell.
  bool isRedefinedIn(const Tokens& tokens) const;

  /// If it is `uncertain` which width a use means, it is reported instead.
  void pin(Draft& draft, bool uncertain) const;

 private:
  struct Uses {
    std::vector<size_t> builtIn;
    std::vector<size_t> members;
    bool redefined = false;
  };
  Uses findUses(const Tokens& tokens) const;
  void warn(Draft& draft, size_t offset, std::string subject, std::string_view message) const;

  std::string name_;
  std::string constant_;
  std::vector<std::string> hostQueries_;
  std::vector<std::string> wholeWavefront_;
};

}  // namespace hipify
