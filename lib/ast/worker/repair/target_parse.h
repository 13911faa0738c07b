#pragma once

#include "ast/protocol.h"

namespace hipify::ast::worker {

// Parses translated code as the target's compiler will, and answers with its problems.
llvm::Expected<Response> parseForTarget(const Setup& setup, const Request& request);

}  // namespace hipify::ast::worker
