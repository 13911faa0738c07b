#pragma once

#include "semantic/protocol.h"

namespace hipify::ast {

// Parses the request's file, errors and missing includes notwithstanding, and runs the analyses.
llvm::Expected<semantic::Response> analyse(const semantic::Setup& setup,
                                           const semantic::Request& request);

}  // namespace hipify::ast
