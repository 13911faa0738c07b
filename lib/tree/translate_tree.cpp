// The steps of a run over a tree, in their order: copy, lock, plan, patch, translate.

#include "profile/unused_options.h"
#include "support/failure.h"
#include "support/memo_file.h"
#include "support/parallel.h"
#include "support/paths.h"
#include "tree/accepted_settings.h"
#include "tree/patches.h"
#include "tree/plan.h"
#include "tree/root_lock.h"
#include "tree/translate_text.h"
#include "tree/tree_copy.h"
#include "tree/tree_run.h"

namespace hipify {
namespace {

bool writesNothing(const Plan& plan, const Options& options) {
  return options.dryRun || plan.project().standalone;
}

/// Where a profile writes beside the sources, `-o` asks for a copy of the whole tree.
std::string rootToTranslate(const Profile& profile, const Options& options) {
  const std::string& root = profile.inputs.root;
  if (options.output.empty() || profile.settings.outputPlace != OutputPlace::Beside) return root;
  return options.dryRun && !isFolder(options.output) ? root : realPath(options.output);
}

/// A built-in profile or a reader names the folder relative to the root.
std::optional<Patches> patchesFor(const Profile& profile, const std::string& root) {
  const std::string& folder = profile.settings.patches;
  if (folder.empty()) return std::nullopt;
  if (!profile.permissions.appliesPatches)
    fail("'patches' cannot be set by a hipify-cpp.yaml that was only found; give --patches");
  return Patches(joinPath(profile.inputs.root, folder), root);
}

TreeResult translateRoot(Profile& profile, const Options& options, const Observer& observer,
                         const std::string& root) {
  // Locked before the walk, which could miss files that another run is replacing.
  const std::string outputRoot = Plan::outputRootOf(profile, options, root);
  TreeResult cancelled{.root = root, .outputRoot = outputRoot, .cancelled = true};
  std::optional<RootLock> lock(std::in_place, outputRoot, observer.shouldStop);
  if (lock->gaveUp()) return cancelled;
  const AcceptedSettings accepted(outputRoot, profile.fingerprint);
  MemoFile listings;
  listings.keepAt(cachePathOf(outputRoot, "folders"));
  std::optional<Plan> plan;
  std::optional<OutputTree> tree;
  const auto openTree = [&](bool dryRun) {
    tree.emplace(outputRoot,
                 OutputTree::Policy{
                     .dryRun = dryRun,
                     .changesSources = profile.permissions.changesSources ||
                                       (root != profile.inputs.root && isTreeCopy(root)),
                     .overwrites = profile.permissions.overwritesFiles,
                     .ownsOutputs = profile.permissions.ownsOutputs,
                     // A build's own step cannot wait for the disk, and works in a checkout.
                     .flushesOriginals = Flush(options.inPlace || !profile.permissions.ownsOutputs),
                     .overwritesMarked =
                         profile.permissions.changesSources ? profile.mainGroup().skipMarker : "",
                     .isInput = [&](const std::string& path) { return plan->isInput(path); }});
  };
  // Beside the walk, a first run reads the tables and a later one its state.
  parallelFor(2, profile.threads, [&](size_t task) {
    if (task == 0) {
      plan.emplace(profile, options, root, &listings);
    } else if (!accepted.areKnown()) {
      preparePasses(profile);
    } else if (lock->foundFolder() && profile.settings.patches.empty()) {
      openTree(options.dryRun);
    }
  });
  const bool writes = !writesNothing(*plan, options);
  if (writes && !lock->foundFolder()) {
    patchesFor(profile, root);  // One that does not fit must not leave even a folder.
    makeFolders(outputRoot);
    if (lock.emplace(outputRoot, observer.shouldStop).gaveUp()) return cancelled;
  }

  const std::optional<Patches> patches = patchesFor(profile, root);
  if (patches && writes) {
    patches->write(/*undoable=*/outputRoot == root);
    if (patches->addsOrRemovesFiles()) plan.emplace(profile, options, root);
  }
  if (!tree) openTree(!writes);
  // Where it can be saved already, the run gets its memory.
  if (writes && tree->state().existed()) listings.close();
  TreeResult result = runPlan(profile, *plan, *tree, writes, observer);
  if (writes) accepted.remember();
  if (writes && isFolder(tree->state().folder())) {
    listings.close();
    if (outputRoot == profile.inputs.root) profile.packedTables->close();
  }
  if (patches) result.findings.push_back(patches->summary(!writes));
  return result;
}

}  // namespace

Result<TreeResult> translateTree(const Options& options, const Observer& observer) {
  return guarded([&] {
    Profile profile(options);
    const AccessScope scope(profile.permissions.files);
    const std::string root = rootToTranslate(profile, options);
    TreeResult copying;
    if (root != profile.inputs.root && !options.dryRun) {
      preparePasses(profile);
      copying = updateTreeCopy(profile, root, observer.shouldStop);
    }
    if (copying.cancelled) return copying;
    TreeResult result = translateRoot(profile, options, observer, root);
    result.findings.insert(result.findings.end(), copying.findings.begin(), copying.findings.end());
    result.unusedOptions = unusedOptions(profile, Job::Translate, profile.dictionary.get());
    return result;
  });
}

}  // namespace hipify
