#pragma once

#include <string_view>

#include "rewrite/draft.h"

namespace hipify {

/// Warns where a device function is left with no code, or with a mere failure, because its work
/// stands in branches for newer GPUs than ported code sees. `macro` holds the compute capability.
/// The draft's tests must not be translated yet.
void reportSkippedWork(Draft& draft, std::string_view macro, std::string_view check);

/// Whether the code does more than to fail or to return nothing.
bool doesWork(const Tokens& tokens, TokenRange code);

}  // namespace hipify
