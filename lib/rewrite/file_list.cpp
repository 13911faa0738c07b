#include "rewrite/file_list.h"

#include <algorithm>

#include "support/dense_key.h"
#include "support/failure.h"
#include "support/text.h"

namespace hipify {

SourceFile FileList::operator[](size_t index) const {
  const Entry& entry = entries_[index];
  return {sourceOf(index), paths_[entry.firstPath + 1],
          outputOf(index), groupLists_[entry.groups],
          entry.inPlace,   entry.salt,
          entry.isIncluded};
}

std::vector<SourceFile> FileList::all() const {
  std::vector<SourceFile> files(size());
  for (size_t index = 0; index < size(); ++index) files[index] = (*this)[index];
  return files;
}

std::optional<size_t> FileList::findOutput(std::string_view output) const {
  const auto found = indexByOutput_.find(denseKeyOf(hashOf(output)));
  return found == indexByOutput_.end() ? std::nullopt : std::optional<size_t>(found->second);
}

bool FileList::hasOnItsOwn(std::string_view source, std::string_view output) const {
  const auto index = findOutput(output);
  return index && !entries_[*index].isIncluded && sourceOf(*index) == source;
}

FileList::Entry FileList::store(const SourceFile& file) {
  const size_t groups = std::ranges::find(groupLists_, file.groups) - groupLists_.begin();
  if (groups > UINT16_MAX) fail("the profile's sources overlap in too many ways");
  if (groups == groupLists_.size()) groupLists_.push_back(file.groups);
  const Entry entry{file.salt, uint32_t(paths_.size()), uint16_t(groups), file.inPlace,
                    file.isIncluded};
  for (const std::string* path : {&file.source, &file.path, &file.output}) paths_.add(*path);
  return entry;
}

void FileList::add(const SourceFile& file) {
  indexByOutput_.try_emplace(denseKeyOf(hashOf(file.output)), size());
  entries_.push_back(store(file));
}

void FileList::eraseIf(const std::function<bool(size_t)>& isUnwanted) {
  // All are asked first, since the question may look at the list.
  std::vector<bool> unwanted(size());
  for (size_t index = 0; index < size(); ++index) unwanted[index] = isUnwanted(index);
  size_t kept = 0;
  for (size_t index = 0; index < size(); ++index) {
    if (!unwanted[index]) entries_[kept++] = entries_[index];
  }
  if (kept == size()) return;
  entries_.resize(kept);
  indexByOutput_.clear();
  for (size_t index = 0; index < size(); ++index)
    indexByOutput_.try_emplace(denseKeyOf(hashOf(outputOf(index))), index);
}

void FileList::addSalt(size_t index, uint64_t salt) {
  entries_[index].salt = mixHash(entries_[index].salt, salt);
}

}  // namespace hipify
