// The implicit conversions that a unit's errors say are missing.
#pragma once

#include "ast/worker/repair/context.h"

namespace hipify::ast::worker {

struct Conversion {
  clang::SourceRange value;
  clang::QualType from;
  clang::QualType to;         // Never a reference.
  bool isForToolkit = false;  // The value is an argument of one of the target's own functions.
  bool isCast = false;
};

// An error of an initialisation, an assignment or a cast has one. A call has one for each overload.
std::vector<Conversion> missingConversions(RepairContext& context, const Diagnosis& error);

struct Wrapper {
  std::string open;  // Its `)` follows the value.
  std::string note;
};

// Proposes what `bridge` makes of an error's conversions, if it makes the same of all that it can.
void bridgeConversions(
    RepairContext& context,
    llvm::function_ref<std::optional<Wrapper>(const Conversion&, Diagnosis&)> bridge);

// The first of the names that the type is written with, through any typedefs. Empty if none.
std::string typedefAmong(clang::QualType type, const Strings& names);

}  // namespace hipify::ast::worker
