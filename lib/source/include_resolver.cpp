#include "source/include_resolver.h"

#include <algorithm>
#include <utility>

#include <llvm/ADT/StringRef.h>

#include "source/tokens.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

/// The file's normal path, or nothing.
std::string existingFile(std::string_view folder, std::string_view name) {
  const std::string path = joinPath(folder, name);
  if (!isFile(path)) return {};
  // After a link to a folder, `..` leads elsewhere than the text suggests.
  std::string normal = normalPath(path);
  return normal == path || inspect(normal).stamp == inspect(path).stamp ? normal : realPath(path);
}

}  // namespace

std::vector<IncludeName> scanIncludes(std::string_view text) {
  std::vector<IncludeName> includes;
  constexpr std::string_view kWord = "include";
  for (size_t at = 0; (at = findText(text, kWord, at)) != npos; at += kWord.size()) {
    llvm::StringRef before = llvm::StringRef(text.substr(0, at)).rtrim(" \t");
    if (!before.consume_back("#")) continue;
    before = before.rtrim(" \t");
    if (!before.empty() && !before.ends_with("\n") && !before.ends_with("\r")) continue;
    llvm::StringRef name = llvm::StringRef(text.substr(at + kWord.size())).ltrim(" \t");
    const bool quoted = name.consume_front("\"");
    if (!quoted && !name.consume_front("<")) continue;
    size_t end = 0;
    while ((end = name.find_first_of("\">\r\n\\", end)) != npos && name[end] == '\\')
      end += std::max<size_t>(spliceLength(name.substr(end)), 1);
    // Windows sources may spell paths with backslashes.
    includes.push_back({replaceAll(withoutSplices(name.substr(0, end)), "\\", "/"), quoted});
  }
  return includes;
}

IncludeResolver::IncludeResolver(Places places) : places_(std::move(places)) {
  files_ = std::make_shared<Lazy<FileIndex>>(
      [root = places_.root, list = std::exchange(places_.listFiles, {})] {
        return FileIndex(root, list ? list() : PathList());
      });
}

IncludeResolver::Found IncludeResolver::resolve(std::string_view includer, std::string_view name,
                                                bool quoted) const {
  if (name.starts_with('/') || name.find('\0') != npos) return {};
  // A wrapper that includes its own name means the header that it wraps.
  if (quoted) {
    std::string beside = existingFile(folderOf(includer), name);
    if (!beside.empty() && beside != includer) return {Route::Beside, std::move(beside)};
  }
  const auto firstOf = [&](const std::vector<Found>& candidates) {
    const auto other =
        std::ranges::find_if(candidates, [&](auto& one) { return one.source != includer; });
    return other == candidates.end() ? Found() : *other;
  };
  const Hits& hits = findInFolders(std::string(name));
  if (Found found = firstOf(hits.named)) return found;
  FileIndex::Guess guess = (*files_)->find(includer, name);
  if (!guess.isLikely) {
    if (Found found = firstOf(hits.usual)) return found;
  }
  if (guess.source.empty()) return {};
  return {guess.isLikely ? Route::Likely : Route::Guess, std::move(guess.source)};
}

const IncludeResolver::Hits& IncludeResolver::findInFolders(const std::string& name) const {
  std::unique_lock lock(memory_->mutex);
  if (const auto known = memory_->inFolders.find(name); known != memory_->inFolders.end())
    return known->second;
  lock.unlock();
  Hits hits;
  const auto search = [&](std::string_view folder, Route route, std::vector<Found>& found) {
    if (std::string source = existingFile(folder, name); !source.empty())
      found.push_back({route, std::move(source)});
  };
  for (const std::string& folder : places_.searchFolders)
    search(folder, Route::SearchFolder, hits.named);
  for (const std::string& folder : places_.likelyFolders) search(folder, Route::Likely, hits.named);
  if (!places_.root.empty()) {
    for (const std::string& folder : {places_.root, joinPath(places_.root, "include")})
      search(folder, Route::Likely, hits.usual);
  }
  lock.lock();
  return memory_->inFolders.try_emplace(name, std::move(hits)).first->second;
}

}  // namespace hipify
