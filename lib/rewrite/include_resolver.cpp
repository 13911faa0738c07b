#include "rewrite/include_resolver.h"

#include <algorithm>

#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

bool belongsToToolkitOrSystem(const std::string& folder) {
  const auto holds = [&](std::string_view name) { return isFile(joinPath(folder, name)); };
  return holds("crt/host_defines.h") || holds("cuda/std/version") || holds("hip/hip_version.h") ||
         (holds("stdio.h") && holds("stdlib.h"));
}

/// The file's normal path, or nothing.
std::string existingFile(std::string_view folder, std::string_view name) {
  const std::string path = joinPath(folder, name);
  if (!isFile(path)) return {};
  // After a link to a folder, `..` leads elsewhere than the text suggests.
  std::string normal = normalPath(path);
  return normal == path || inspect(normal).stamp == inspect(path).stamp ? normal : realPath(path);
}

}  // namespace

IncludeResolver::IncludeResolver(std::string root, const std::vector<std::string>& searchFolders,
                                 PathList files)
    : root_(std::move(root)), files_(std::move(files)), byName_(files_.size()) {
  for (const std::string& folder : searchFolders) {
    std::string real = realPath(folder);
    if (!belongsToToolkitOrSystem(real)) searchFolders_.push_back(std::move(real));
  }
  for (size_t index = 0; index < files_.size(); ++index) {
    byName_[index] = {hashOf(files_.fileName(index)), index};
    fingerprint_ = mixHash(fingerprint_, hashOf(files_[index]));
  }
  std::ranges::sort(byName_);
}

IncludeResolver::Found IncludeResolver::resolve(std::string_view includer, std::string_view name,
                                                bool quoted) const {
  if (name.starts_with('/') || name.find('\0') != kNowhere) return {};
  if (quoted) {
    std::string beside = existingFile(folderOf(includer), name);
    // A wrapper that includes its own name means the header that it wraps.
    if (!beside.empty() && beside != includer) return {Route::Beside, std::move(beside)};
  }
  for (const std::string& folder : searchFolders_) {
    std::string found = existingFile(folder, name);
    if (!found.empty() && found != includer) return {Route::SearchFolder, std::move(found)};
  }
  return guess(includer, name);
}

IncludeResolver::Found IncludeResolver::guess(std::string_view includer,
                                              std::string_view name) const {
  const auto candidates = std::ranges::equal_range(byName_, uint32_t(hashOf(fileNameOf(name))), {},
                                                   &std::pair<uint32_t, uint32_t>::first);
  if (candidates.empty()) return {};
  const std::string tail = cat('/', normalPath(name));
  Found best;
  std::pair<bool, size_t> bestRank;
  for (const auto& [hash, index] : candidates) {
    std::string source = joinPath(root_, files_[index]);
    if (!source.ends_with(tail) || source == includer) continue;
    const std::string_view folder = std::string_view(source).substr(0, source.size() - tail.size());
    const std::string_view folderName = fileNameOf(folder);
    const bool likely = folder == root_ || folderName == "include" || folderName == "inc";
    const std::pair<bool, size_t> rank(
        likely, std::ranges::mismatch(source, includer).in1 - source.begin());
    if (best && rank <= bestRank) continue;
    bestRank = rank;
    best = {likely ? Route::Likely : Route::Guess, std::move(source)};
  }
  return best;
}

}  // namespace hipify
