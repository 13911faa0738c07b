// Where a function can run, and how to widen that.
#pragma once

#include "ast/worker/repair/context.h"

namespace hipify::ast::worker {

struct Sides {
  bool host = false;
  bool device = false;
  bool kernel = false;

  bool operator==(const Sides&) const = default;
  Sides operator|(Sides other) const {
    return {host || other.host, device || other.device, kernel || other.kernel};
  }
  // A function with no words is the host's.
  [[nodiscard]] Sides effective() const { return *this == Sides() ? Sides{.host = true} : *this; }
};

// What this one declaration says.
Sides writtenSides(const clang::FunctionDecl& function);

// The words that turn `written` into `wanted`, for a declaration at `location`.
std::string missingWords(RepairContext& context, clang::SourceLocation location, Sides written,
                         Sides wanted);

// Adds them to this declaration.
void widen(RepairContext& context, Patch& patch, const clang::FunctionDecl& function, Sides wanted);

}  // namespace hipify::ast::worker
