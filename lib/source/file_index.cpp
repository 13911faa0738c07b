#include "source/file_index.h"

#include <algorithm>

#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

PathList listOf(const std::vector<std::string>& paths) {
  PathList list;
  for (const std::string& path : paths) list.add(path);
  return list;
}

}  // namespace

FileIndex::FileIndex(std::string root, PathList files)
    : root_(std::move(root)), files_(std::move(files)), byName_(files_.size()) {
  for (size_t index = 0; index < files_.size(); ++index)
    byName_[index] = {hashOf(files_.fileName(index)), index};
  std::ranges::sort(byName_);
}

FileIndex::FileIndex(std::string root, const std::vector<std::string>& files)
    : FileIndex(std::move(root), listOf(files)) {}

FileIndex::Guess FileIndex::find(std::string_view includer, std::string_view name) const {
  const Candidates* candidates = candidatesFor(name);
  if (candidates == nullptr) return {};
  if (std::string source = nearest(candidates->likely, includer); !source.empty())
    return {std::move(source), /*isLikely=*/true};
  return {nearest(candidates->others, includer)};
}

const FileIndex::Candidates* FileIndex::candidatesFor(std::string_view name) const {
  const auto namesakes = std::ranges::equal_range(byName_, uint32_t(hashOf(fileNameOf(name))), {},
                                                  &std::pair<uint32_t, uint32_t>::first);
  if (namesakes.empty()) return nullptr;
  const std::string tail = cat('/', normalPath(name));
  const std::lock_guard lock(mutex_);
  const auto [entry, isNew] = byTail_.try_emplace(tail);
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
std::string FileIndex::nearest(const std::vector<uint32_t>& files,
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

std::string FileIndex::sourceOf(uint32_t file) const { return joinPath(root_, files_[file]); }

}  // namespace hipify
