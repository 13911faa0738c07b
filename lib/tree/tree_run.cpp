#include "tree/tree_run.h"

#include <algorithm>
#include <atomic>
#include <set>
#include <unordered_set>

#include "support/failure.h"
#include "support/paths.h"
#include "tree/dependencies.h"
#include "tree/file_update.h"
#include "tree/other_files.h"
#include "tree/stale_outputs.h"
#include "tree/translate_text.h"
#include "tree/tree_result.h"

namespace hipify {
namespace {

class TreeRun {
 public:
  TreeRun(Profile& profile, Plan& plan, OutputTree& tree, bool writes, const Observer& observer)
      : profile_(profile),
        plan_(plan),
        project_(plan.project()),
        observer_(observer),
        tree_(tree),
        state_(tree_.state()),
        originals_(tree_.root(), tree_.originals(), state_.records),
        result_{.root = project_.root, .outputRoot = project_.outputRoot, .dryRun = !writes} {}

  TreeResult run() {
    prepare();
    const FileUpdater updater(project_, tree_, originals_,
                              {.target = profile_.settings.target,
                               .fingerprint = profile_.fingerprint,
                               .scope = plan_.scope(),
                               .namesFiles = !profile_.inputs.files.empty()},
                              listener());
    updateFiles(updater);
    // Only now is it known which of the other files the sources include.
    if (plan_.carriesOthers()) {
      carryOthers(updater);
    } else if (!profile_.settings.reverse) {
      result_.leftOut = plan_.otherFiles().size();
    }
    for (const std::string& name : supportFiles_)
      result_.files.push_back({"", name, accept(updater.updateSupportFile(name))});
    const Settings& settings = profile_.settings;
    result_.mayNeedRepair = settings.hasRepairs && !settings.repair && !settings.reverse;
    finish();
    return std::move(result_);
  }

 private:
  void prepare() {
    if (state_.wasDamaged()) {
      result_.findings.push_back(
          findingOf({"the state was damaged, and is built anew", state_.folder()}, Level::Warning));
    }
    if (!state_.existed() || state_.wasDamaged())
      state_.wasTranslatedByOtherTool = holdsOutputsOfAnotherTool();
    plan_.leaveOutOutputs(state_.records);
    openHeaders(project_, [this](const std::string& source) { return originals_.read(source); });
    if (!result_.dryRun) {
      state_.beginWriting();
      project_.stateFolder = state_.folder();
    }
    project_.shouldStop = [this] { return shouldStop(); };
    for (SourceGroup& group : profile_.groups) group.passes.survey(project_);
  }

  /// Those of the plan that have not had their turn.
  void updateFiles(const FileUpdater& updater) {
    std::vector<std::optional<FileOutcome>> outcomes(Project::kBatch);
    project_.forEachFile(
        [&](size_t index) { outcomes[index % outcomes.size()] = update(updater, index); },
        [&](size_t index) { acceptFile(index, std::move(outcomes[index % outcomes.size()])); },
        statuses_.size());
  }

  void carryOthers(const FileUpdater& updater) {
    if (stopped_) return;
    for (const std::string& path : plan_.otherFiles()) {
      if (auto obstacle = obstacleToCarrying(joinPath(project_.root, path))) {
        result_.findings.push_back(std::move(*obstacle));
      } else {
        plan_.addCarried(path);
      }
    }
    for (const std::string& link : plan_.linksOutOfRoot()) {
      result_.findings.push_back(
          findingOf({"this link leads out of the root, so its folder is not carried over",
                     joinPath(project_.root, link)},
                    Level::Warning));
    }
    updateFiles(updater);
  }

  /// A build may count on an empty folder.
  void carryFolders() {
    if (stopped_) return;
    for (const std::string& folder : plan_.folders()) tree_.makeFolder(folder);
  }

  bool holdsOutputsOfAnotherTool() const {
    constexpr size_t kOutputsToSample = 32;
    size_t sampled = 0;
    const auto marksOutputs = [](const SourceGroup& group) { return !group.skipMarker.empty(); };
    if (std::ranges::none_of(profile_.groups, marksOutputs)) return false;
    for (size_t index = 0; index < project_.files.size(); ++index) {
      const SourceFile file = project_.files[index];
      if (file.inPlace || file.groups.back()->skipMarker.empty()) continue;
      const std::string output = joinPath(tree_.root(), file.output);
      if (isFile(output) && isMarkedAsOutput(readFile(output), *file.groups.back())) return true;
      if (++sampled == kOutputsToSample) break;
    }
    return false;
  }

  FileUpdater::Listener listener() {
    if (!observer_.translated && !project_.standalone) return {};
    return
        [this](const FileResult& file, std::string_view original, const Translation& translation) {
          const std::lock_guard lock(observerMutex_);
          // The caller's own use of the library is no part of this run.
          const AccessScope unlimited({});
          if (observer_.translated) observer_.translated(file, original, translation);
          if (project_.standalone && !translation.failed) result_.text = translation.text;
        };
  }

  bool shouldStop() {
    if (observer_.shouldStop && !stopped_) {
      const std::lock_guard lock(observerMutex_);
      if (observer_.shouldStop()) stopped_ = true;
    }
    return stopped_;
  }

  std::optional<FileOutcome> update(const FileUpdater& updater, size_t index) {
    if (shouldStop()) return std::nullopt;
    FileOutcome outcome = updater.update(project_.files[index]);
    if (!observer_.progress) return outcome;
    const std::lock_guard lock(observerMutex_);
    observer_.progress(++done_, project_.files.size());
    return outcome;
  }

  FileStatus accept(FileOutcome outcome) {
    if (!outcome.packedRecord.empty()) recordsChanged_ |= state_.records.put(outcome.packedRecord);
    std::ranges::move(outcome.findings, std::back_inserter(result_.findings));
    originalsUsed_ += outcome.usedOriginal ? 1 : 0;
    return outcome.status;
  }

  void acceptFile(size_t index, std::optional<FileOutcome> outcome) {
    statuses_.emplace_back();
    if (!outcome) return;
    for (const std::string& required : outcome->requiredSources) {
      const std::string source = normalPath(joinPath(tree_.root(), required));
      // No survey has seen that file, so it depends on what its includer does.
      if (required_.insert(source).second && isFile(source))
        plan_.addIncluded(source, project_.files[index].salt);
    }
    supportFiles_.insert(outcome->supportFiles.begin(), outcome->supportFiles.end());
    statuses_.back() = accept(std::move(*outcome));
  }

  /// Last of all, so that the list can have the memory of what is no longer needed.
  void listFiles() {
    state_.forget();
    project_.headers.reset();
    project_.includes = {};
    std::vector<FileResult> files;
    files.reserve(statuses_.size() + result_.files.size());
    for (size_t index = 0; index < statuses_.size(); ++index) {
      if (!statuses_[index]) continue;
      files.push_back({relativePath(project_.files.sourceOf(index), project_.root),
                       project_.files.outputOf(index), *statuses_[index]});
    }
    std::ranges::move(result_.files, std::back_inserter(files));
    result_.files = std::move(files);
  }

  void finish() {
    result_.cancelled = stopped_;
    for (const Error& problem : plan_.problems()) {
      result_.files.push_back({relativePath(problem.path, project_.root), "", FileStatus::Failed});
      result_.findings.push_back(findingOf(problem));
    }
    const bool removed = !stopped_ && removeStaleOutputs(plan_, supportFiles_, tree_, result_);
    for (const Node& code : profile_.settings.values["unknown-code"].items()) {
      Finding& finding = result_.findings.emplace_back(
          findingOf({code["message"].text(), code["path"].text(), unsigned(code["line"].number())},
                    Level::Warning));
      finding.check = "script-code";
    }
    // No setting hides what follows, such as the files that were set aside.
    profile_.levels.apply(result_.findings);
    if (originalsUsed_ > 0) {
      result_.findings.push_back(
          findingOf({cat("translated the saved originals of ", counted(originalsUsed_, "file"),
                         " that an earlier run changed in place")},
                    Level::Note));
    }
    for (const Node& entry : profile_.settings.notes.items()) {
      const std::string& note = (entry.isMap() ? entry["text"] : entry).text();
      result_.findings.push_back({.level = Level::Note, .check = "profile", .message = note});
    }
    const auto failure = failureOf([&] {
      tree_.removeLeftovers(removed);
      carryFolders();
      if (!result_.dryRun) state_.save(recordsChanged_ || removed);
    });
    if (failure) {
      result_.files.push_back({"", std::string(kStateFolderName), FileStatus::Failed});
      result_.findings.push_back(findingOf(*failure));
    }
    listFiles();
    finishResult(tree_, result_);
  }

  Profile& profile_;
  Plan& plan_;
  Project& project_;
  const Observer& observer_;
  OutputTree& tree_;
  State& state_;
  OriginalFinder originals_;
  TreeResult result_;
  bool recordsChanged_ = false;
  std::unordered_set<std::string> required_;
  std::set<std::string, std::less<>> supportFiles_;
  std::vector<std::optional<FileStatus>> statuses_;  // Nothing for a file that was not reached.
  std::mutex observerMutex_;
  std::atomic<bool> stopped_ = false;
  size_t done_ = 0;
  size_t originalsUsed_ = 0;
};

}  // namespace

TreeResult runPlan(Profile& profile, Plan& plan, OutputTree& tree, bool writes,
                   const Observer& observer) {
  return TreeRun(profile, plan, tree, writes, observer).run();
}

}  // namespace hipify
