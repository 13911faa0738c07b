#pragma once

#include "report/json_text.h"

namespace hipify {

/// One object, whose attributes `write` gives, and a line end.
template <typename Write>
std::string jsonDocument(const Write& write) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  llvm::json::OStream json(stream, 1);
  json.object([&] { write(json); });
  return text + '\n';
}

}  // namespace hipify
