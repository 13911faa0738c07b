#include "support/data/json.h"

#include <algorithm>
#include <unordered_set>
#include <vector>

#include "support/failure.h"
#include "support/limits.h"
#include "support/text.h"

namespace hipify {
namespace {

/// One past the quote that closes the string at `begin`.
size_t endOfString(std::string_view text, size_t begin) {
  size_t at = begin + 1;
  while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
  return std::min(at + 1, text.size());
}

/// LLVM's parser recurses without a limit, and lets the last of equal keys win in silence.
void checkStructure(std::string_view text, const std::string& fileName) {
  std::vector<std::unordered_set<std::string_view>> keysOfOpen;
  std::string_view lastString;
  const auto failAt = [&](size_t at, std::string message) {
    fail(std::move(message), fileName, LineIndex(text).lineOf(at));
  };
  for (size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '"') {
      lastString = text.substr(at, endOfString(text, at) - at);
      at += lastString.size() - 1;
    } else if (c == '[' || c == '{') {
      keysOfOpen.emplace_back();
      if (keysOfOpen.size() > kMaxNesting)
        failAt(at, cat("nested deeper than the limit of ", kMaxNesting));
    } else if (keysOfOpen.empty()) {
      continue;
    } else if (c == ']' || c == '}') {
      keysOfOpen.pop_back();
    } else if (c == ':' && !lastString.empty()) {
      if (!keysOfOpen.back().insert(lastString).second)
        failAt(at, cat("duplicate key ", lastString));
      lastString = {};
    }
  }
}

}  // namespace

llvm::json::Value parseJson(std::string_view text, const std::string& fileName) {
  checkStructure(text, fileName);
  auto json = llvm::json::parse(text);
  if (!json) fail("not valid JSON: " + llvm::toString(json.takeError()), fileName);
  return std::move(*json);
}

std::string jsonDocument(llvm::function_ref<void(llvm::json::OStream&)> write, unsigned indent) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  llvm::json::OStream json(stream, indent);
  json.object([&] { write(json); });
  text += '\n';
  return text;
}

}  // namespace hipify
