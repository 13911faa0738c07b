#include "tree/tree_copy.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <utility>

#include "support/failure.h"
#include "support/packing.h"
#include "support/parallel.h"
#include "support/paths.h"
#include "support/text.h"
#include "tree/output_tree.h"
#include "tree/walk.h"

namespace hipify {
namespace {

constexpr uint64_t kManifestVersion = 1;

struct CopiedFile {
  uint64_t stamp = 0;
  uint64_t hash = 0;
};
using Manifest = std::map<std::string, CopiedFile>;

/// Empty if it is missing or damaged: every file is then compared.
Manifest readManifest(const std::string& path) {
  auto manifest = guarded([&] {
    const std::string bytes = readFile(path);
    Unpacker in(bytes);
    if (in.number() != kManifestVersion) fail("another format");
    Manifest files;
    while (!in.atEnd()) {
      const std::string_view name = in.text();
      if (!staysInside(name)) fail("a path leads out of the root");
      files[std::string(name)] = {in.number(), in.number()};
    }
    return files;
  });
  return manifest ? std::move(*manifest) : Manifest();
}

/// A run that was killed early may have left a state folder, and nothing else.
bool holdsFiles(const std::string& folder) {
  std::error_code error;
  return std::ranges::any_of(
      std::filesystem::directory_iterator(folder, error),
      [](const auto& entry) { return entry.path().filename() != kStateFolderName; });
}

void writeManifest(const std::string& path, const Manifest& manifest) {
  Packer out;
  out.number(kManifestVersion);
  for (const auto& [name, file] : manifest) out.text(name).number(file.stamp).number(file.hash);
  writeAtomically(path, out.bytes());
}

}  // namespace

void updateTreeCopy(const std::string& root, const std::string& copy, unsigned threads) {
  OutputTree tree(copy, {.displaces = true});
  const std::string manifestPath = joinPath(tree.state().folder(), "copied");
  if (!isFile(manifestPath) && holdsFiles(copy)) return;
  const Manifest last = readManifest(manifestPath);
  tree.state().beginWriting();
  if (last.empty()) writeManifest(manifestPath, last);

  Listing listing;
  walk(root, "",
       {[&](const std::string& folder) { return joinPath(root, folder) != copy; },
        /*followsLinks=*/true},
       listing);
  if (!listing.unreadable.empty()) throw Failure(listing.unreadable[0]);
  std::vector<CopiedFile> copied(listing.files.size());
  parallelFor(listing.files.size(), threads, [&](size_t index) {
    const std::string& name = listing.files[index];
    const FileInfo info = inspect(joinPath(root, name));
    const auto known = last.find(name);
    if (known != last.end()) copied[index] = known->second;
    if (info.kind != FileKind::Regular || info.stamp == copied[index].stamp) return;
    const std::string bytes = readFile(joinPath(root, name), SIZE_MAX);
    const CopiedFile before = std::exchange(copied[index], {info.stamp, hashOf(bytes)});
    if (before.hash != copied[index].hash) tree.replaceCopy(name, before.hash, &bytes, info.mode);
  });

  Manifest now;
  for (size_t index = 0; index < copied.size(); ++index) now[listing.files[index]] = copied[index];
  for (const auto& [name, file] : last) {
    if (!now.contains(name)) tree.replaceCopy(name, file.hash, nullptr, 0);
  }
  writeManifest(manifestPath, now);
  tree.state().save(false);
}

}  // namespace hipify
