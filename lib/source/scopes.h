#pragma once

#include <deque>
#include <vector>

#include "source/tokens.h"

namespace hipify {

enum class ScopeKind : uint8_t { File, Namespace, Class, Enum, Function, Block, Macro };

/// The file, a pair of braces, or the body of a `#define`. An initializer's braces are no scope,
/// and neither are those of `extern "C"`.
struct Scope {
  const Scope* parent = nullptr;
  const Scope* function = nullptr;  ///< The innermost one around, or this one. A lambda is one too.
  uint32_t head = 0;                ///< The first token of what the braces belong to.
  uint32_t open = 0;                ///< The token before its content.
  uint32_t close = 0;               ///< The token after it.
  ScopeKind kind = ScopeKind::File;
  /// Whether a class's members may be visible: within a class, or a function named `A::f`.
  bool seesMembers = false;
};

/// The scopes of a file, as far as tokens show. All `#if` branches count.
class Scopes {
 public:
  explicit Scopes(const Tokens& tokens);
  Scopes(const Scopes&) = delete;
  Scopes& operator=(const Scopes&) = delete;

  /// In the order in which they open. The first is the file.
  const std::deque<Scope>& all() const { return scopes_; }
  /// The innermost one whose content holds the token.
  const Scope& at(size_t token) const;

 private:
  class Scanner;
  struct Segment {
    uint32_t first;
    const Scope* scope;
  };

  std::deque<Scope> scopes_;
  std::deque<Segment> segments_;
};

}  // namespace hipify
