#include "mapping/json_pairs.h"

#include <llvm/Support/JSON.h>

#include "support/failure.h"
#include "support/files.h"
#include "support/text.h"

namespace hipify {
namespace {

struct Cursor {
  const std::string& path;
  const std::string& text;
  std::deque<std::string>& unescaped;
  size_t at = 0;
  size_t nextEscape = text.find('\\');

  [[noreturn]] void refuse() const {
    fail("expected a JSON object whose values are strings", path, LineIndex(text).lineOf(at));
  }

  bool accept(char wanted) {
    while (text[at] == ' ' || text[at] == '\n' || text[at] == '\r' || text[at] == '\t') ++at;
    if (text[at] != wanted) return false;
    ++at;
    return true;
  }

  void expect(char wanted) {
    if (!accept(wanted)) refuse();
  }

  std::string_view string() {
    expect('"');
    size_t end = text.find('"', at);
    const bool hasEscape = nextEscape < end;
    while (nextEscape < end) {
      if (nextEscape + 1 == end) end = text.find('"', end + 1);
      nextEscape = text.find('\\', nextEscape + 2);
    }
    if (end == npos) refuse();
    std::string_view content = std::string_view(text).substr(at, end - at);
    if (hasEscape) {
      auto parsed = llvm::expectedToOptional(llvm::json::parse(cat('"', content, '"')));
      if (!parsed) refuse();
      content = unescaped.emplace_back(parsed->getAsString().value_or(""));
    }
    at = end + 1;
    return content;
  }
};

}  // namespace

void JsonPairs::read(const std::string& path) {
  Cursor cursor{path, texts_.emplace_back(readDataFile(path)), texts_};
  hash = mixHash(hash, hashOf(cursor.text));
  cursor.expect('{');
  for (bool first = true; !cursor.accept('}'); first = false) {
    if (!first) cursor.expect(',');
    keys.push_back(cursor.string());
    cursor.expect(':');
    values.push_back(cursor.string());
  }
  cursor.expect('\0');  // A std::string ends in one.
}

}  // namespace hipify
