// The handles that are integers in CUDA and pointers in the target.
#pragma once

#include "ast/worker/repair/context.h"

namespace hipify::ast::worker {

struct Handle {
  std::string name;
  bool isSmall = false;  // An `int` in CUDA.

  [[nodiscard]] std::string note() const {
    return name + " is a pointer in the target, so its use as an integer is written out";
  }
  [[nodiscard]] std::string asInteger() const {
    return "hipify_compat::integer_of<" + name + (isSmall ? ", long long>(" : ">(");
  }
};

// Those that the unit declares.
class IntegerHandles {
 public:
  explicit IntegerHandles(RepairContext& context);

  // The handle that a type is, where it meets the other. A `void*` that has lost its typedef is
  // taken for one if it meets an integer that could hold it.
  [[nodiscard]] const Handle* find(clang::QualType type, clang::QualType other) const;
  // The same for an operand, which is widened as far as it needs.
  [[nodiscard]] const Handle* asOperand(clang::QualType type) const {
    return find(type, ast_.LongLongTy);
  }

  // Whether it is an integer that can hold a pointer.
  [[nodiscard]] bool isWide(clang::QualType type) const {
    return type->isIntegerType() && ast_.getTypeSize(type) == 64;
  }

 private:
  void declare(Handle handle);

  clang::ASTContext& ast_;
  std::vector<std::pair<clang::QualType, Handle>> handles_;
};

}  // namespace hipify::ast::worker
