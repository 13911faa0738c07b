#pragma once

#include <string>
#include <string_view>

#include <llvm/Support/JSON.h>

namespace hipify {

/// Parses JSON. Duplicate keys, and nesting past the limit, throw a Failure that names the line.
llvm::json::Value parseJson(std::string_view text, const std::string& fileName);

/// JSON holds only Unicode: bytes that are not UTF-8 become U+FFFD.
inline std::string jsonText(std::string_view bytes) {
  return llvm::json::isUTF8(bytes) ? std::string(bytes) : llvm::json::fixUTF8(bytes);
}

/// One object, whose attributes `write` gives, and a line end.
std::string jsonDocument(llvm::function_ref<void(llvm::json::OStream&)> write, unsigned indent = 1);

}  // namespace hipify
