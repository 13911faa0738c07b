#pragma once

#include <functional>
#include <vector>

#include "source/conditionals.h"
#include "source/macros.h"

namespace hipify {

/// Which branches of a file one compilation takes: each is live (true), dead (false) or unknown.
class Liveness {
 public:
  /// Tells of the macros that the file itself has not defined or undefined so far. It gets the
  /// chain whose condition asks, or null.
  using Outside = std::function<const Macro*(std::string_view name, const Chain* chain)>;
  Liveness(const Tokens& tokens, const Conditionals& conditionals, const Outside& outside);

  /// Keeps only what also holds for another compilation of the same file.
  void merge(const Liveness& other);

  /// Whether the branch is taken, supposing that its chain is reached.
  Truth isSelected(const Branch& branch) const { return branches_[branch.index].selected; }
  /// Whether the compiler reads the segment. It reads a condition if no earlier branch was taken.
  Truth of(const Conditionals::Segment& segment) const;
  Truth at(size_t token) const { return of(conditionals_->segmentAt(token)); }
  bool isDead(size_t token) const { return at(token) == Truth::False; }

  /// What the file leaves behind.
  const Macros& macros() const { return macros_; }

 private:
  struct State {
    Truth tested;
    Truth selected;
    Truth compiled;
  };
  Truth isCompiled(const Branch* branch) const;
  void applyDefinition(const Tokens& tokens, const Directive& directive, const Outside& outside);

  const Conditionals* conditionals_;
  std::vector<State> branches_;
  Macros macros_;
};

}  // namespace hipify
