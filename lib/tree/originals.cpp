#include "tree/originals.h"

#include <algorithm>

#include <llvm/ADT/StringRef.h>

#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"
#include "tree/state.h"
#include "tree/walk.h"

namespace hipify {

Originals::Originals(const std::string& stateFolder) : folder_(joinPath(stateFolder, "originals")) {
  const FileKind kind = inspectWithoutFollowing(folder_).kind;
  if (kind == FileKind::Missing) return;
  if (kind != FileKind::Folder) fail("this must be a folder, not a file or a link", folder_);
  Listing listing;
  walk(folder_, "", {[](const std::string&) { return false; }}, listing);
  if (!listing.unreadable.empty()) throw Failure(listing.unreadable[0]);
  for (const std::string& name : listing.files.all()) {
    const auto [path, translation] = llvm::StringRef(name).split('-');
    Key key;
    if (!path.getAsInteger(16, key.first) && !translation.getAsInteger(16, key.second))
      keys_.insert(key);
  }
  for (const auto& [path, translation] : keys_) storedEarlier_.emplace(translation, path);
}

std::string Originals::fileOf(Key key) const {
  return cat(folder_, '/', hexadecimal(key.first), '-', hexadecimal(key.second));
}

// A file holds the path, a NUL, the hash of the original in hexadecimal, a NUL and the original.
std::optional<Originals::Original> Originals::load(Key key) const {
  const std::string stored = readFile(fileOf(key), 2 * kMaxSourceBytes);
  const auto [path, rest] = llvm::StringRef(stored).split('\0');
  const auto [checksum, bytes] = rest.split('\0');
  if (hashOf(path) != key.first || !staysInside(path) || checksum != hexadecimal(hashOf(bytes)))
    return std::nullopt;
  return Original{path.str(), key.second, bytes.str()};
}

std::vector<Originals::Key> Originals::keysOf(const std::string& path) const {
  const uint64_t hash = hashOf(path);
  const std::lock_guard lock(mutex_);
  const auto [first, last] = keys_.equal_range(hash);
  return {first, last};
}

std::optional<std::string> Originals::find(const std::string& path, uint64_t contentHash) const {
  for (const Key& key : keysOf(path)) {
    if (key.second != contentHash) continue;
    auto original = load(key);
    if (!original)
      fail(cat("the saved original of ", path, " is damaged; move it away to go on"), fileOf(key));
    return std::move(original->bytes);
  }
  return std::nullopt;
}

std::vector<Originals::Original> Originals::allOf(const std::string& path) const {
  std::vector<Original> all;
  for (const Key& key : keysOf(path)) {
    if (auto original = load(key)) all.push_back(std::move(*original));
  }
  return all;
}

std::vector<Originals::Original> Originals::withTranslation(uint64_t contentHash) const {
  std::vector<Original> all;
  for (auto [entry, last] = storedEarlier_.equal_range(contentHash); entry != last; ++entry) {
    const Key key(entry->second, contentHash);
    if (!isFile(fileOf(key))) continue;
    if (auto original = load(key)) all.push_back(std::move(*original));
  }
  return all;
}

Originals::Inventory Originals::inventory() const {
  const std::lock_guard lock(mutex_);
  Inventory inventory;
  for (const auto& key : keys_) {
    if (const auto original = load(key)) {
      inventory.paths.insert(original->path);
    } else {
      inventory.damaged.push_back(
          {"this saved original is damaged; move it away to go on", fileOf(key)});
    }
  }
  return inventory;
}

std::set<std::string> Originals::paths() const {
  Inventory found = inventory();
  if (!found.damaged.empty()) throw Failure(found.damaged[0]);
  return std::move(found.paths);
}

bool Originals::store(const Original& original, Flush flush) {
  const Key key(hashOf(original.path), original.translationHash);
  const std::vector<Key> known = keysOf(original.path);
  {
    const std::lock_guard lock(mutex_);
    if (!folderMade_) makeFolders(folder_);
    // Up to the folder that holds the state folder.
    if (!folderMade_ && flush == Flush::Yes)
      flushFolders(folder_, folderOf(folder_.substr(0, folder_.rfind(kStateFolderName))));
    folderMade_ = true;
  }
  writeAtomically(
      fileOf(key),
      cat(original.path, '\0', hexadecimal(hashOf(original.bytes)), '\0', original.bytes), 0600,
      std::nullopt, flush);
  if (std::ranges::find(known, key) != known.end()) return false;
  const std::lock_guard lock(mutex_);
  keys_.insert(key);
  return true;
}

void Originals::drop(const Original& original) {
  const Key key(hashOf(original.path), original.translationHash);
  removeFile(fileOf(key));
  const std::lock_guard lock(mutex_);
  auto [entry, last] = keys_.equal_range(key.first);
  while (entry != last) entry = entry->second == key.second ? keys_.erase(entry) : std::next(entry);
}

}  // namespace hipify
