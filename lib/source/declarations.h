#pragma once

#include <functional>
#include <span>
#include <vector>

#include "source/scopes.h"

namespace hipify {

/// Whether the identifier is being declared, as far as the token before it shows. A quick test for
/// one token; `Declarations` knows pointers, templates and lists too.
bool followsType(const Tokens& tokens, size_t index);

/// Whether it follows `.`, `->` or `Scope::`, and so is not a global name.
bool isMemberName(const Tokens& tokens, size_t index);

/// The first token of `a::b::name`, given the last.
size_t startOfQualifiedName(const Tokens& tokens, size_t name);

/// From the start of the statement or declaration that holds the token to its `;` or `}`. Empty if
/// that is further than `reach` tokens away on either side.
TokenRange statementAround(const Tokens& tokens, size_t index, size_t reach);

enum class DeclarationKind : uint8_t {
  Macro,
  Type,
  TypeAlias,
  NamespaceAlias,
  Enumerator,
  Function,
  Variable,
  Parameter,  ///< Also a variable in the parentheses of a `for` or an `if`.
};

struct Declaration {
  static constexpr uint32_t kNoType = UINT32_MAX;

  uint32_t name;  ///< A token, as are the next two.
  /// The last name in its type, template arguments aside; for a namespace alias, in what it stands
  /// for.
  uint32_t type = kNoType;
  uint32_t visibleUntil = 0;
  DeclarationKind kind = DeclarationKind::Variable;
  ScopeKind scope = ScopeKind::File;

  bool isLocal() const {
    return kind == DeclarationKind::Parameter || scope == ScopeKind::Function ||
           scope == ScopeKind::Block || scope == ScopeKind::Macro;
  }
  /// A macro, or a name in the file's scope or a namespace's.
  bool isGlobal() const { return !isLocal() && scope != ScopeKind::Class; }
};

/// The names that a file declares, as far as tokens show. All `#if` branches count.
class Declarations {
 public:
  Declarations(const Tokens& tokens, const Scopes& scopes);

  /// In the order of the text.
  const std::vector<Declaration>& all() const { return all_; }
  /// The one whose name is that token, or null.
  const Declaration* at(size_t token) const;
  /// Those of a name, in the order of the text.
  std::vector<const Declaration*> of(std::string_view name) const;
  /// Whether the file declares the name as anything but a parameter.
  bool has(std::string_view name) const;

  /// The nearest earlier declaration that is visible at a use of its name, or null.
  const Declaration* lookUp(size_t use,
                            const std::function<bool(const Declaration&)>& counts = {}) const;

  /// What a namespace alias stands for, by its last part. Any other name stands for itself.
  std::string_view resolveNamespace(std::string_view name) const;
  /// Whether a `using namespace` names it, by its last part.
  bool usesNamespace(std::string_view name) const;

 private:
  class Scanner;
  std::span<const uint32_t> indexesOf(std::string_view name) const;

  const Tokens& tokens_;
  std::vector<Declaration> all_;
  std::vector<uint32_t> byName_;  // Indexes into `all_`, by name and then by position.
  std::vector<std::string_view> usedNamespaces_;
};

}  // namespace hipify
