#pragma once

#include <string>
#include <string_view>

#include <llvm/Support/JSON.h>

#include "hipify/finding.h"

namespace hipify {

/// JSON holds only Unicode: bytes that are not UTF-8 become U+FFFD.
inline std::string jsonText(std::string_view bytes) {
  return llvm::json::isUTF8(bytes) ? std::string(bytes) : llvm::json::fixUTF8(bytes);
}

void writeFinding(llvm::json::OStream& json, const Finding& finding);

}  // namespace hipify
