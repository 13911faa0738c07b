#pragma once

#include <deque>
#include <vector>

#include "source/tokens.h"

namespace hipify {

struct Chain;

/// One `#if`, `#elif` or `#else`, with the code that it governs.
struct Branch {
  Directive directive;
  TokenRange tokens;
  ByteRange body;  ///< The same, as whole lines.
  const Chain* chain = nullptr;
  size_t index = 0;  ///< Among all branches of the file.

  TokenRange condition() const { return {directive.operand(), directive.last}; }
};

/// From `#if` to `#endif`, or to the end of the text if there is none.
struct Chain {
  std::vector<const Branch*> branches;
  ByteRange text;
  const Branch* parent = nullptr;
  size_t index = 0;  ///< Among all chains of the file.

  /// Without its `#endif`.
  TokenRange tokens() const {
    return {branches.front()->directive.first, branches.back()->tokens.last};
  }
};

/// The tree of a file's `#if` directives.
class Conditionals {
 public:
  explicit Conditionals(const Tokens& tokens);
  Conditionals(const Conditionals&) = delete;
  Conditionals& operator=(const Conditionals&) = delete;

  /// Both in the order in which they begin.
  const std::deque<Chain>& chains() const { return chains_; }
  const std::deque<Branch>& branches() const { return branches_; }

  /// The tokens from `first` to the next segment: all in a branch's directive, or all in its body.
  struct Segment {
    size_t first;
    const Branch* branch;  ///< Null outside any chain.
    bool isDirective;
  };
  const std::vector<Segment>& segments() const { return segments_; }
  const Segment& segmentAt(size_t token) const;

  /// The branch whose directive holds the token, or null.
  const Branch* testAt(size_t token) const;
  /// The innermost branch whose body holds the token, or null.
  const Branch* branchAt(size_t token) const;

  /// The branch of an include guard around the whole file, or null.
  const Branch* guard() const { return guard_; }
  /// Whether the token lies in no branch but the guard.
  bool isUnconditional(size_t token) const;

 private:
  void closeBranch(const Chain& chain, size_t token, size_t offset);
  void findGuard(const Tokens& tokens);

  std::deque<Chain> chains_;
  std::deque<Branch> branches_;
  std::vector<Segment> segments_{{0, nullptr, false}};
  const Branch* guard_ = nullptr;
};

}  // namespace hipify
