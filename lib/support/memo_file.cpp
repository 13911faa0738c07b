#include "support/memo_file.h"

#include "support/data/packing.h"
#include "support/dense_key.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

constexpr uint64_t kFormatVersion = 1;

}  // namespace

void MemoFile::load() {
  loaded_.emplace();
  if (!isFile(path_)) return;
  const auto damage = failureOf([&] {
    Unpacker file(*loaded_ = readFile(path_));
    if (file.number() != kFormatVersion) return;
    const std::string_view content = file.text();
    if (file.number() != hashOf(content)) return;
    for (Unpacker in(content); !in.atEnd();) {
      const uint64_t key = in.number();
      entries_[denseKeyOf(key)] = {in.text()};
    }
  });
  if (damage) entries_.clear();
}

std::optional<std::string_view> MemoFile::find(uint64_t key) {
  const std::lock_guard lock(mutex_);
  if (!loaded_) load();
  const auto entry = entries_.find(denseKeyOf(key));
  if (entry == entries_.end()) return std::nullopt;
  entry->second.isUsed = true;
  return entry->second.result;
}

void MemoFile::add(uint64_t key, std::string_view result) {
  if (path_.empty()) return;
  const std::lock_guard lock(mutex_);
  entries_[denseKeyOf(key)] = {added_.keep(result), true};
  hasNews_ = true;
}

void MemoFile::close() {
  const std::lock_guard lock(mutex_);
  if (std::exchange(hasNews_, false)) failureOf([&] { save(); });
  entries_ = decltype(entries_)();
  added_ = {};
  loaded_.reset();
}

void MemoFile::save() const {
  const std::string folder(folderOf(path_));
  // A checkout could bring the folder along as a link.
  if (realPath(folder) != folder) return;
  Packer content;
  for (const auto& [key, entry] : entries_) {
    if (entry.isUsed) content.number(key).text(entry.result);
  }
  Packer file;
  file.number(kFormatVersion).text(content.bytes()).number(hashOf(content.bytes()));
  makeFolders(folder);
  writeAtomically(path_, file.bytes());
}

}  // namespace hipify
