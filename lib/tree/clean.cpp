#include <algorithm>
#include <utility>

#include "support/failure.h"
#include "support/paths.h"
#include "tree/patches.h"
#include "tree/root_lock.h"
#include "tree/tree_result.h"

namespace hipify {
namespace {

class Cleaning {
 public:
  Cleaning(const std::string& root, const CleanOptions& options)
      : options_(options),
        tree_(root, {.dryRun = options.dryRun, .displaces = options.force}),
        state_(tree_.state()),
        result_{.root = root, .outputRoot = root, .dryRun = options.dryRun} {}

  TreeResult run() {
    if (!isFolder(state_.folder())) return std::move(result_);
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
      tree_.tidy(true);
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
      const bool stays = record.kind == Record::Kind::Output &&
                         (stops() || !undo(record, tree_, result_, Level::Error));
      if (!stays) state_.records.erase(record.output);
    }
  }

  /// The originals, not the records, say which files were changed in place.
  void restoreOriginals() {
    const Originals::Inventory inventory = tree_.originals().inventory();
    for (const std::string& path : inventory.paths) {
      if (!stops()) undo({path, path, Record::Kind::InPlace}, tree_, result_, Level::Error);
    }
    for (const Error& damage : inventory.damaged) failOnState(damage);
  }

  const CleanOptions& options_;
  OutputTree tree_;
  State& state_;
  TreeResult result_;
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
