#include "rewrite/header_cache.h"

#include <unordered_set>

#include <llvm/ADT/StringRef.h>

#include "support/failure.h"
#include "support/text.h"

namespace hipify {

// Not lexed: an include in a block comment only adds a file that need not have been read.
std::vector<std::string> HeaderCache::directIncludes(const std::string& source,
                                                     std::string_view text) const {
  std::vector<std::string> sources;
  constexpr std::string_view kWord = "include";
  for (size_t at = 0; (at = findText(text, kWord, at)) != npos; at += kWord.size()) {
    llvm::StringRef before = llvm::StringRef(text.substr(0, at)).rtrim(" \t");
    if (!before.consume_back("#")) continue;
    before = before.rtrim(" \t");
    if (!before.empty() && !before.ends_with("\n")) continue;
    llvm::StringRef name = llvm::StringRef(text.substr(at + kWord.size())).ltrim(" \t");
    const bool quoted = name.consume_front("\"");
    if (!quoted && !name.consume_front("<")) continue;
    name = name.substr(0, name.find_first_of("\">\n"));
    if (auto found = resolver_.resolve(source, name, quoted))
      sources.push_back(std::move(found.source));
  }
  return sources;
}

const Header& HeaderCache::get(const std::string& source) {
  Header& header = [&]() -> Header& {
    const std::lock_guard lock(mutex_);
    return headers_[source];
  }();
  std::call_once(header.loaded_, [&] {
    header.source_ = source;
    if (auto text = guarded([&] { return readOriginal_(source); }))
      header.text_ = withoutByteOrderMark(*text);
    bytes_ += header.text_.size();
    header.hash_ = hashOf(header.text_);
    header.includes_ = directIncludes(source, header.text_);
  });
  return header;
}

std::vector<const Header*> HeaderCache::reachedFrom(const std::string& source,
                                                    std::string_view text) {
  std::vector<const Header*> reached;
  std::unordered_set<std::string> seen = {source};
  const auto add = [&](const std::vector<std::string>& includes) {
    for (const std::string& include : includes) {
      if (seen.insert(include).second) reached.push_back(&get(include));
    }
  };
  add(directIncludes(source, text));
  for (size_t done = 0; done < reached.size();) add(reached[done++]->includes_);
  return reached;
}

void HeaderCache::emptyIfLarge() {
  constexpr size_t kLarge = size_t{4} << 20;
  if (bytes_ < kLarge) return;
  headers_.clear();
  bytes_ = 0;
}

}  // namespace hipify
