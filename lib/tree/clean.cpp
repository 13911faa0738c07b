#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "support/failure.h"
#include "support/paths.h"
#include "support/text.h"
#include "tree/patches.h"
#include "tree/root_lock.h"
#include "tree/tree_result.h"
#include "tree/walk.h"

namespace hipify {
namespace {

/// Where the user may have meant to clean: above the folder, or not far below it.
std::vector<std::string> outputRootsNear(const std::string& root) {
  constexpr int kLevelsBelow = 3;
  const auto entersFolder = [](const std::string& folder) {
    return std::ranges::count(folder, '/') < kLevelsBelow && fileNameOf(folder) != ".git";
  };
  Listing listing;
  walk(root, "", {.enters = entersFolder, .takes = [](const std::string&) { return false; }},
       listing);
  std::vector<std::string> folders = std::move(listing.outputRoots);
  for (std::string& folder : folders) folder = joinPath(root, folder);
  for (std::string_view folder = root; folder != "/";)
    folders.emplace_back(folder = folderOf(folder));
  std::erase_if(folders, [](const std::string& folder) {
    return !isFile(cat(folder, '/', kStateFolderName, "/state"));
  });
  return folders;
}

class Cleaning {
 public:
  Cleaning(const std::string& root, const CleanOptions& options)
      : options_(options),
        tree_(root, {.dryRun = options.dryRun, .overwrites = options.force}),
        state_(tree_.state()),
        result_{.root = root, .outputRoot = root, .dryRun = options.dryRun} {}

  TreeResult run() {
    if (!isFolder(state_.folder())) {
      for (const std::string& other : outputRootsNear(tree_.root()))
        note(Level::Note, {"a run wrote to this folder; name it to have it cleaned", other});
      finishResult(tree_, result_);
      return std::move(result_);
    }
    if (state_.wasDamaged()) {
      note(Level::Warning, {"the state is damaged: originals are restored, but outputs are not "
                            "known, and stay",
                            state_.folder()});
    }
    // Outputs go first, which makes room on a full disk.
    removeOutputs();
    const auto failure = failureOf([&] {
      if (!result_.dryRun) state_.beginWriting();
      restoreOriginals();
      if (!result_.cancelled) undoPatches(tree_, options_, result_);
      tree_.removeLeftovers(true);
      if (!result_.dryRun) result_.succeeded() ? state_.remove() : state_.save(true);
    });
    if (failure) failOnState(*failure);
    if (isFolder(tree_.keptFolder()) && tree_.backups().empty())
      note(Level::Note, {"holds earlier versions of files; delete it once they are not needed",
                         tree_.keptFolder()});
    std::ranges::stable_sort(result_.files, {}, &FileResult::output);
    finishResult(tree_, result_);
    return std::move(result_);
  }

 private:
  bool stops() {
    result_.cancelled = result_.cancelled || (options_.shouldStop && options_.shouldStop());
    return result_.cancelled;
  }

  void note(Level level, const Error& error) {
    result_.findings.push_back(findingOf(error, level));
  }

  void failOnState(const Error& error) {
    result_.files.push_back({"", std::string(kStateFolderName), FileStatus::Failed});
    note(Level::Error, error);
  }

  /// Afterwards the state holds only the outputs that are still there.
  void removeOutputs() {
    for (const Record& record : state_.records.all()) {
      if (record.isBuildProduct && record.changed) builtInPlace_.insert(record.output);
      const bool stays = record.kind == Record::Kind::Output &&
                         (stops() || !undo(record, tree_, result_, Level::Error));
      if (!stays) state_.records.erase(record.output);
    }
  }

  /// The originals, not the records, say which files were changed in place.
  void restoreOriginals() {
    const Originals::Inventory inventory = tree_.originals().inventory();
    for (const std::string& path : inventory.paths) {
      const Record record{.output = path,
                          .source = path,
                          .kind = Record::Kind::InPlace,
                          .isBuildProduct = builtInPlace_.contains(path)};
      if (!stops()) undo(record, tree_, result_, Level::Error);
    }
    for (const Error& damage : inventory.damaged) failOnState(damage);
  }

  const CleanOptions& options_;
  OutputTree tree_;
  State& state_;
  TreeResult result_;
  std::set<std::string> builtInPlace_;
};

}  // namespace

Result<TreeResult> cleanTree(const CleanOptions& options) {
  return guarded([&] {
    if (!isFolder(options.path)) fail("no such folder", options.path);
    const std::string root = realPath(options.path);
    const RootLock lock(root, options.shouldStop);
    if (lock.gaveUp()) return TreeResult{.root = root, .outputRoot = root, .cancelled = true};
    return Cleaning(root, options).run();
  });
}

}  // namespace hipify
