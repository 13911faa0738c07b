#include "tree/original_finder.h"

#include <algorithm>
#include <utility>

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/StringExtras.h>
#include <unistd.h>

#include "support/failure.h"
#include "support/file_access.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

/// Plain words, such as `include`, say nothing of a target, and are passed over.
template <typename Visit>
void forEachCompoundName(llvm::StringRef text, const Visit& visit) {
  while (!(text = text.drop_until(isWordByte)).empty()) {
    const llvm::StringRef word = text.take_while(isWordByte);
    text = text.drop_front(word.size());
    if (llvm::any_of(word.drop_front(), [](char c) { return c == '_' || llvm::isUpper(c); }))
      visit(word);
  }
}

}  // namespace

OriginalFinder::OriginalFinder(const std::string& root, const Originals& originals,
                               const Records& records)
    : own_({root, &originals, [&records] { return &records; }}) {}

std::optional<OriginalFinder::Store> OriginalFinder::open(const std::string& root) const {
  if (own_ && own_->root == root) return own_;
  const std::string stateFolder = joinPath(root, kStateFolderName);
  const FileInfo info = inspectWithoutFollowing(stateFolder);
  if (info.kind != FileKind::Folder || !isFolder(joinPath(stateFolder, "originals")))
    return std::nullopt;
  // In a shared folder, such as /tmp, a stranger's state must not decide what our sources hold.
  if (info.owner != ::geteuid() && info.owner != inspect(root).owner && info.owner != 0)
    return std::nullopt;
  const Lazy<State>& state = openedStates_.emplace_back([root] { return State(root); });
  return Store{root, &openedOriginals_.emplace_back(stateFolder), [&state] {
                 const auto records = guarded([&] { return &state->records; });
                 return records ? *records : nullptr;
               }};
}

const OriginalFinder::Folder& OriginalFinder::folderAt(std::string_view path) const {
  const std::lock_guard lock(mutex_);
  std::string key(path);
  if (const auto known = folders_.find(key); known != folders_.end()) return known->second;
  Folder folder{key};
  if (path.size() > 1) {
    folder = folderAt(folderOf(path));
    folder.realPath = joinPath(folder.realPath, fileNameOf(path));
  }
  if (inspectWithoutFollowing(key).kind == FileKind::Link) folder.realPath = realPath(key);
  if (folder.realPath != key) {
    folder = folderAt(folder.realPath);
  } else if (auto store = open(key)) {
    folder.stores.insert(folder.stores.begin(), std::move(*store));
  }
  return folders_.emplace(std::move(key), std::move(folder)).first->second;
}

std::optional<std::string> OriginalFinder::find(const std::string& source, uint64_t contentHash,
                                                bool acceptsCopies) const {
  // Where state folders lie follows from the source's path, and no setting has a say in it.
  const AccessScope unlimited(FileAccess().readOnly());
  if (own_) {
    if (auto original = own_->originals->find(relativePath(source, own_->root), contentHash))
      return original;
  }
  const Folder& folder = folderAt(folderOf(source));
  const std::string real = joinPath(folder.realPath, fileNameOf(source));
  for (const Store& store : folder.stores) {
    if (auto original = store.originals->find(relativePath(real, store.root), contentHash))
      return original;
  }
  for (const Store& store : folder.stores) {
    for (Originals::Original& original : store.originals->withTranslation(contentHash)) {
      // A new extension says that the file is now meant as the target's own code.
      if (extensionOf(original.path) == extensionOf(source) &&
          (acceptsCopies || !isFile(joinPath(store.root, original.path))))
        return std::move(original.bytes);
    }
  }
  return std::nullopt;
}

std::string OriginalFinder::read(const std::string& source) const {
  std::string bytes = readFile(source);
  return find(linkTargetOf(source), hashOf(bytes)).value_or(std::move(bytes));
}

std::optional<Record> OriginalFinder::earlierTranslationIn(const std::string& source,
                                                           std::string_view text) const {
  const AccessScope unlimited(FileAccess().readOnly());
  const Folder& folder = folderAt(folderOf(source));
  for (const Store& store : folder.stores) {
    const std::string path =
        relativePath(joinPath(folder.realPath, fileNameOf(source)), store.root);
    if (!store.originals->has(path) || store.records() == nullptr) continue;
    auto record = store.records()->find(path);
    if (record && containsAny(text, record->introducedNames)) return record;
  }
  return std::nullopt;
}

std::vector<std::string> namesIntroducedBy(std::string_view translation,
                                           std::string_view original) {
  constexpr size_t kEnough = 8;
  llvm::DenseSet<llvm::StringRef> seen;
  forEachCompoundName(original, [&](llvm::StringRef name) { seen.insert(name); });
  std::vector<std::string> names;
  size_t tried = 0;
  forEachCompoundName(translation, [&](llvm::StringRef name) {
    if (tried == kEnough || !seen.insert(name).second) return;
    ++tried;
    // They are looked for as plain text, so none may be a part of an older name.
    if (!contains(original, name)) names.emplace_back(name);
  });
  return names;
}

}  // namespace hipify
