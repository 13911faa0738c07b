#include "source/includes.h"

namespace hipify {

IncludeResolver::Found Includes::resolve(std::string_view name, bool quoted) {
  lookups_.insert({std::string(name), quoted});
  return resolver_.resolve(source_, name, quoted);
}

bool Includes::hidesToolkit(std::string_view name, bool quoted) {
  // `<cuda.h>` does not mean the project's `backend/cuda.h`, which no search folder leads to.
  const IncludeResolver::Found own = resolve(name, quoted);
  if (own.route != IncludeResolver::Route::Guess) return bool(own);
  // `"cuda.h"` may, unless that lies deep in another part of the tree.
  const std::string_view folder =
      std::string_view(own.source).substr(0, own.source.size() - name.size() - 1);
  return quoted && source_.starts_with(folder.substr(0, folder.rfind('/') + 1));
}

const Header* Includes::read(std::string_view name, bool quoted) {
  lookups_.insert({std::string(name), quoted, /*isRead=*/true});
  const IncludeResolver::Found found = resolver_.resolve(source_, name, quoted);
  return found ? &headers_.get(found.source) : nullptr;
}

std::vector<const Header*> Includes::where(const std::string& key,
                                           const HeaderCache::Predicate& passes) {
  if (!direct_) {
    direct_.emplace();
    for (const IncludeName& include : scanIncludes(text_)) {
      if (const Header* header = read(include.name, include.quoted))
        direct_->push_back(header->source());
    }
  }
  if (direct_->empty()) return {};
  std::vector<const Header*> found = headers_.where(*direct_, key, passes);
  if (found.size() <= HeaderCache::kMostMatches)
    std::erase_if(found, [&](const Header* header) { return header->source() == source_; });
  return found;
}

}  // namespace hipify
