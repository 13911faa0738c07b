#include "tree/tree_copy.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <mutex>

#include "support/data/packing.h"
#include "support/failure.h"
#include "support/parallel.h"
#include "support/paths.h"
#include "support/text.h"
#include "tree/original_finder.h"
#include "tree/output_tree.h"
#include "tree/root_lock.h"
#include "tree/tree_result.h"
#include "tree/walk.h"

namespace hipify {
namespace {

constexpr uint64_t kManifestVersion = 1;

struct CopiedFile {
  uint64_t stamp = 0;
  uint64_t hash = 0;
};
using Manifest = std::map<std::string, CopiedFile>;

std::string manifestOf(const std::string& copy) {
  return cat(copy, '/', kStateFolderName, "/copied");
}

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

std::vector<std::string> filesToCopy(const std::string& root, const std::string& copy) {
  Listing listing;
  walk(root, "",
       {[&](const std::string& folder) { return joinPath(root, folder) != copy; },
        /*followsLinks=*/true},
       listing);
  if (!listing.unreadable.empty()) throw Failure(listing.unreadable[0]);
  return listing.files.all();
}

CopiedFile copyFile(const std::string& root, const std::string& name, CopiedFile last,
                    const OriginalFinder& originals, OutputTree& tree) {
  const FileInfo info = inspect(joinPath(root, name));
  if (info.kind != FileKind::Regular || info.stamp == last.stamp) return last;
  std::string bytes = readFile(joinPath(root, name), SIZE_MAX);
  if (auto original = originals.find(joinPath(root, name), hashOf(bytes), /*acceptsCopies=*/false))
    bytes = std::move(*original);
  const CopiedFile now{info.stamp, hashOf(bytes)};
  if (now.hash != last.hash) tree.replaceCopy(name, last.hash, &bytes, info.mode);
  return now;
}

}  // namespace

bool isTreeCopy(const std::string& folder) { return isFile(manifestOf(folder)); }

TreeResult updateTreeCopy(const Profile& profile, const std::string& copy,
                          const std::function<bool()>& shouldStop) {
  const std::string& root = profile.inputs.root;
  TreeResult result{.root = copy, .outputRoot = copy};
  makeFolders(copy);
  const RootLock lock(copy, shouldStop);
  result.cancelled = lock.gaveUp();
  if (result.cancelled) return result;
  OutputTree tree(copy, {.overwrites = true,
                         .ownsOutputs = profile.permissions.ownsOutputs,
                         .copiesRepository = true});
  const std::string manifestPath = manifestOf(copy);
  if (!isFile(manifestPath) && holdsFiles(copy)) return result;
  Manifest last = readManifest(manifestPath);
  tree.state().beginWriting();
  if (last.empty()) writeManifest(manifestPath, last);

  const std::vector<std::string> names = filesToCopy(root, copy);
  Manifest now;
  for (const std::string& name : names) {
    if (now.insert(last.extract(name)).position == now.end()) now[name] = {};
  }
  const OriginalFinder originals;
  std::mutex mutex;
  const auto stops = [&] {
    const std::lock_guard asking(mutex);
    return result.cancelled = result.cancelled || (shouldStop && shouldStop());
  };
  parallelFor(names.size(), profile.threads, [&](size_t index) {
    CopiedFile& file = now.at(names[index]);
    if (!stops()) file = copyFile(root, names[index], file, originals, tree);
  });
  for (const auto& [name, gone] : last) tree.replaceCopy(name, gone.hash, nullptr, 0);
  writeManifest(manifestPath, now);
  tree.state().save(false);
  finishResult(tree, result);
  return result;
}

}  // namespace hipify
