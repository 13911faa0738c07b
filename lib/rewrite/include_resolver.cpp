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
  if (name.starts_with('/') || name.find('\0') != npos) return {};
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
  const Candidates* candidates = candidatesFor(name);
  if (candidates == nullptr) return {};
  if (std::string source = nearest(candidates->likely, includer); !source.empty())
    return {Route::Likely, std::move(source)};
  if (std::string source = nearest(candidates->others, includer); !source.empty())
    return {Route::Guess, std::move(source)};
  return {};
}

const IncludeResolver::Candidates* IncludeResolver::candidatesFor(std::string_view name) const {
  const auto namesakes = std::ranges::equal_range(byName_, uint32_t(hashOf(fileNameOf(name))), {},
                                                  &std::pair<uint32_t, uint32_t>::first);
  if (namesakes.empty()) return nullptr;
  const std::string tail = cat('/', normalPath(name));
  const std::lock_guard lock(memory_->mutex);
  const auto [entry, isNew] = memory_->byTail.try_emplace(tail);
  if (!isNew) return &entry->second;

  std::vector<std::pair<std::string, uint32_t>> matches;
  for (const auto& [hash, file] : namesakes) {
    if (std::string source = sourceOf(file); source.ends_with(tail))
      matches.emplace_back(std::move(source), file);
  }
  std::ranges::sort(matches);
  for (const auto& [source, file] : matches) {
    const std::string_view folder = std::string_view(source).substr(0, source.size() - tail.size());
    const std::string_view folderName = fileNameOf(folder);
    const bool likely = folder == root_ || folderName == "include" || folderName == "inc";
    (likely ? entry->second.likely : entry->second.others).push_back(file);
  }
  return &entry->second;
}

/// The first of those whose path shares the longest start with the includer's, apart from itself.
std::string IncludeResolver::nearest(const std::vector<uint32_t>& files,
                                     std::string_view includer) const {
  const auto pathOf = [this](uint32_t file) { return sourceOf(file); };
  const auto firstOtherFrom = [&](auto file) {
    for (; file != files.end(); ++file) {
      if (std::string source = sourceOf(*file); source != includer) return source;
    }
    return std::string();
  };
  if (files.size() <= 1) return firstOtherFrom(files.begin());

  // In sorted paths, the longest shared start is with a neighbour.
  const auto place = std::ranges::lower_bound(files, includer, std::less<>(), pathOf);
  const auto sharedWith = [&](const std::string& source) {
    return size_t(std::ranges::mismatch(source, includer).in1 - source.begin());
  };
  const size_t sharedBefore = place == files.begin() ? 0 : sharedWith(sourceOf(place[-1]));
  std::string after = firstOtherFrom(place);
  if (place == files.begin() || sharedWith(after) > sharedBefore) return after;
  return sourceOf(*std::ranges::lower_bound(files.begin(), place, includer.substr(0, sharedBefore),
                                            std::less<>(), pathOf));
}

std::string IncludeResolver::sourceOf(uint32_t file) const { return joinPath(root_, files_[file]); }

}  // namespace hipify
