#include "support/path_list.h"

#include <algorithm>

#include "support/paths.h"

namespace hipify {

void PathList::add(std::string_view path) {
  const std::string_view name = fileNameOf(path);
  const std::string_view folder = path.substr(0, path.size() - name.size());
  auto* known = std::ranges::find(recentFolders_, folder);
  if (known == recentFolders_.end()) {
    known = &recentFolders_[foldersKept_++ % recentFolders_.size()];
    *known = texts_.keep(folder);
  }
  const bool repeatsName = !paths_.empty() && paths_.back().name == name;
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the store ends texts with a NUL.
  paths_.push_back({known->data(), repeatsName ? paths_.back().name : texts_.keep(name).data()});
}

void PathList::eraseIf(const std::function<bool(const std::string&)>& isUnwanted) {
  std::erase_if(paths_, [&](const Path& path) { return isUnwanted(spell(path)); });
}

std::string PathList::spell(const Path& path) {
  const std::string_view folder = path.folder, name = path.name;
  std::string whole;
  whole.reserve(folder.size() + name.size());
  whole.append(folder).append(name);
  return whole;
}

std::string PathList::operator[](size_t index) const { return spell(paths_[index]); }

std::vector<std::string> PathList::all() const {
  std::vector<std::string> all(size());
  std::ranges::transform(paths_, all.begin(), spell);
  return all;
}

}  // namespace hipify
