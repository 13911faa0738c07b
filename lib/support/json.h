#pragma once

#include <string>
#include <string_view>

#include <llvm/Support/JSON.h>

namespace hipify {

/// Parses JSON. Duplicate keys, and nesting past the limit, throw a Failure that names the line.
llvm::json::Value parseJson(std::string_view text, const std::string& fileName);

}  // namespace hipify
