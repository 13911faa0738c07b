#pragma once

#include <vector>

#include "rewrite/condition_value.h"

namespace hipify {

/// Which parts of a file the target compiles. A condition is read if its branch could be reached.
class Regions {
 public:
  /// `outside` tells of the macros that the file itself has not defined or undefined so far.
  Regions(const Tokens& tokens, const MacroLookup& outside);

  struct Region {
    size_t first;  ///< A token. The region lasts until the next one's.
    Truth compiled;
  };
  const std::vector<Region>& all() const { return regions_; }
  Truth at(size_t token) const;

  /// What the file leaves behind.
  const Macros& macros() const { return macros_; }

 private:
  void begin(size_t token, Truth compiled);
  void noteDefinition(const Tokens& tokens, const Directive& directive, const Macro* before);

  std::vector<Region> regions_{{0, Truth::True}};
  Macros macros_;
};

}  // namespace hipify
