// A parsed translation unit, as the analyses see it: flat lists of the project's nodes.
#pragma once

#include <vector>

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/StringMap.h>

#include "ast/protocol.h"
#include "ast/worker/launch_watcher.h"
#include "ast/worker/sources.h"

namespace clang {
class ASTContext;
class CXXCtorInitializer;
class Expr;
class FunctionDecl;
class NamedDecl;
class TypedefNameDecl;
}  // namespace clang

namespace hipify::ast::worker {

struct Node {
  const clang::Expr* expr;
  const clang::FunctionDecl* function;  // The innermost that is no lambda; null outside any.
  bool instantiated;                    // A copy made for a template's arguments.
};

struct Facts {
  std::vector<Node> nodes;  // Calls, constructions, names and members.
  std::vector<clang::SourceLocation> typeNames;
  std::vector<const clang::NamedDecl*> declarations;
  std::vector<const clang::CXXCtorInitializer*> initializers;
  llvm::StringMap<const clang::TypedefNameDecl*> probes;
};

Facts collectFacts(clang::ASTContext& context, Sources& sources);

struct Unit {
  const Setup& setup;
  clang::ASTContext& context;
  Sources& sources;
  const LaunchWatcher& watcher;
  const std::vector<clang::SourceRange>& conditionals;  // From each #if to its #endif.
  const llvm::DenseSet<clang::SourceLocation>& errors;
  Facts facts;
  Response& response;
};

bool runsOnlyOnDevice(const clang::FunctionDecl* function);

// A call by name, be it resolved, waiting for a template's arguments, or to an undeclared name.
struct Call {
  llvm::StringRef name;
  clang::SourceLocation location;
  std::vector<const clang::Expr*> arguments;
};

// Nothing for any other expression, and for a call to a function of the project.
std::optional<Call> asLibraryCall(const clang::Expr& expr, Sources& sources);

void remark(Unit& unit, const char* rule, clang::SourceLocation location,
            const llvm::Twine& message);

// The analyses. Each adds to `unit.response`.
void findCasts(Unit& unit);
void findOwnNames(Unit& unit);
void findClashes(Unit& unit);
void findTypedFixes(Unit& unit);
void findLaneMasks(Unit& unit);

}  // namespace hipify::ast::worker
