#pragma once

#include "ast/protocol.h"

namespace hipify::ast::worker {

// Parses the request's file, errors and missing includes notwithstanding, and runs the analyses.
llvm::Expected<Response> analyse(const Setup& setup, const Request& request);

}  // namespace hipify::ast::worker
