// An error of Clang's, kept with its arguments until the parse has ended.
#pragma once

#include <string>
#include <vector>

#include <clang/AST/Type.h>
#include <clang/Basic/Diagnostic.h>

#include "ast/protocol.h"

namespace clang {
class DeclContext;
class NamedDecl;
}  // namespace clang

namespace hipify::ast::worker {

struct Diagnosis {
  explicit Diagnosis(const clang::Diagnostic& info);

  template <typename... Ids>
  [[nodiscard]] bool is(Ids... ids) const {
    return ((id == ids) || ...);
  }

  // Of a note: whether its error is a clash with the declaration that it points to.
  [[nodiscard]] bool pointsToEarlierDeclaration() const;

  [[nodiscard]] bool isUnknownName() const;

  unsigned id;
  clang::SourceLocation location;
  std::string message;
  // Its arguments, by kind and in order.
  std::vector<clang::QualType> types;
  std::vector<const clang::NamedDecl*> decls;
  std::vector<int64_t> numbers;
  std::vector<clang::SourceRange> ranges;
  std::vector<clang::FixItHint> fixes;

  std::vector<Diagnosis> notes;
  const clang::DeclContext* scope = nullptr;  // What Clang was reading or instantiating.

  // Set by the repairs.
  std::vector<Repair> repairs;
  std::string advice;
};

// What a person can do about an error of this kind.
std::string adviceFor(const Diagnosis& error);

}  // namespace hipify::ast::worker
