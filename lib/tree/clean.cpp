#include <algorithm>

#include "support/failure.h"
#include "support/paths.h"
#include "tree/file_update.h"
#include "tree/root_lock.h"
#include "tree/tree_result.h"

namespace hipify {
namespace {

TreeResult clean(const CleanOptions& options) {
  if (!isFolder(options.path)) fail("no such folder", options.path);
  TreeResult result{.root = realPath(options.path),
                    .outputRoot = realPath(options.path),
                    .dryRun = options.dryRun};
  const RootLock lock(result.root, {});
  OutputTree tree(result.root, {options.dryRun, options.force});
  State& state = tree.state();
  if (!isFolder(state.folder())) return result;
  if (state.wasDamaged()) {
    result.findings.push_back(
        findingOf({"the state is damaged: originals are restored, but outputs are not known; "
                   "translate again, then clean",
                   state.folder()},
                  Level::Warning));
  }
  // The originals, not the records, say which files were changed in place.
  std::vector<Record> records;
  for (const std::string& path : tree.originals().paths())
    records.push_back({path, path, Record::Kind::InPlace});
  for (const auto& [output, record] : state.records) {
    if (record.kind == Record::Kind::Output) records.push_back(record);
  }
  std::ranges::stable_sort(records, {}, &Record::output);
  if (!options.dryRun) state.beginWriting();

  state.records.clear();
  for (const Record& record : records) {
    if (!undo(record, tree, result, Level::Error)) state.records.emplace(record.output, record);
  }
  tree.tidy(true);
  if (!options.dryRun && state.records.empty()) state.remove();
  if (!options.dryRun && !state.records.empty()) state.save(true);
  finishResult(tree, result);
  return result;
}

}  // namespace

Result<TreeResult> cleanTree(const CleanOptions& options) {
  return guarded([&] { return clean(options); });
}

}  // namespace hipify
