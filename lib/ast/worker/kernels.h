// Which kernels a launch may mean, and which of their parameters an argument meets.
#pragma once

#include <optional>
#include <vector>

#include <llvm/ADT/DenseMap.h>

#include "ast/worker/scopes.h"
#include "ast/worker/unit.h"

namespace clang {
class CallExpr;
class DeclContext;
class ParmVarDecl;
}  // namespace clang

namespace hipify::ast::worker {

struct Launch {
  WrittenLaunch written;
  size_t id = 0;
  const clang::DeclContext* scope = nullptr;  // Null if the parser never reached the launch.
  // Calls whose kernel Clang chose: the launch itself, or else its instantiations.
  std::vector<const clang::CallExpr*> resolved;
  bool isFixed = false;  // The launch itself is resolved: no template around it can change it.
  // For a template, its pattern. Empty for a launch through a pointer.
  std::vector<const clang::FunctionDecl*> kernels;

  [[nodiscard]] bool hasPackExpansion() const;

  // The place of a written argument among the `count` that it expands into.
  [[nodiscard]] std::optional<size_t> position(size_t index, size_t count) const;

  // Null if that depends on the length of a pack.
  [[nodiscard]] const clang::ParmVarDecl* parameter(const clang::FunctionDecl& kernel,
                                                    size_t index) const;
};

std::vector<Launch> resolveLaunches(const Unit& unit, Scopes& scopes);

}  // namespace hipify::ast::worker
