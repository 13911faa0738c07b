#include "tree/checking/target_run.h"

#include <algorithm>

#include "check/file_check.h"
#include "profile/unused_options.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/parallel.h"
#include "support/paths.h"
#include "tree/checking/built_files.h"
#include "tree/checking/other_lines.h"
#include "tree/checking/outputs.h"
#include "tree/dependencies.h"
#include "tree/original_finder.h"
#include "tree/plan.h"
#include "tree/translate_text.h"
#include "tree/tree_result.h"

namespace hipify {
namespace {

/// A hook names files from the top of a project, and its globs and headers start there too.
void widenRoot(Inputs& inputs) {
  const std::string here = realPath(".");
  const bool isTop = isFile("hipify-cpp.yaml") || inspect(".git").kind != FileKind::Missing;
  if (inputs.files.empty() || !isTop || !isWithin(inputs.root, here)) return;
  for (auto* named : {&inputs.files, &inputs.folders}) {
    for (std::string& path : *named) path = relativePath(joinPath(inputs.root, path), here);
  }
  inputs.root = here;
}

Options forPlanning(const CheckOptions& options, Profile& profile) {
  Options planning = options.translation;
  planning.dryRun = true;
  if (planning.output.empty() && profile.settings.rootMarkers.empty()) widenRoot(profile.inputs);
  return planning;
}

class TargetRun {
 public:
  TargetRun(const CheckOptions& options, const Selection& selection, Profile& profile,
            const Observer& observer)
      : options_(options),
        observer_(observer),
        profile_(profile),
        plan_(profile_, forPlanning(options, profile_), profile_.inputs.root),
        project_(plan_.project()),
        knowledge_(profile_.settings, *profile_.dictionary, profile_.inputs, *profile_.platform),
        selection_(selection),
        namesOutputs_(!options.translation.output.empty() && project_.outputRoot != project_.root) {
    if (namesOutputs_ && !isFolder(project_.outputRoot))
      fail("no such folder; check writes nothing, and -o names the outputs to compare",
           options.translation.output);
    openHeaders(project_, [this](const std::string& source) { return originals_.read(source); });
  }

  TargetResult run() {
    if (project_.outputRoot == project_.root && profile_.inputs.files.empty())
      plan_.leaveOutOutputs(State(project_.root).records);
    built_.emplace(project_, knowledge_);
    if (options_.findsIncluders || (options_.compile && selection_.changed()))
      includers_ = built_->includers();
    const bool followsIncludes = profile_.inputs.files.empty();
    seeksIncluders_ = followsIncludes && hasChangedInclude();
    // What a pass decides for one file can depend on the others, and outputs must match exactly.
    if (!namesOutputs_ && !seeksIncluders_)
      plan_.leaveOut([&](size_t file) { return !isTaken(project_.files[file]); });
    for (SourceGroup& group : profile_.groups) group.passes.survey(project_);
    outcomes_.resize(project_.files.size());
    project_.forEachFile(
        [&](size_t index) { visit(index); },
        [&](size_t index) {
          for (const std::string& source : std::exchange(outcomes_[index].included, {})) {
            if (followsIncludes && isFile(source)) plan_.addIncluded(source);
          }
          outcomes_.resize(project_.files.size());
        });
    return finish();
  }

 private:
  struct Outcome {
    bool checked = false;
    bool skipped = false;
    bool changed = false;
    FileReport report;
    std::optional<Mismatch> mismatch;
    std::vector<std::string> included;
  };

  /// Not a build file, nor a text that a hook happens to name.
  bool isCode(const SourceFile& file) const {
    const SourceGroup& group = *file.groups.back();
    return file.isIncluded || knowledge_.isSource(file.path) ||
           (group.followsIncludes && group.select.matches(file.path));
  }

  bool isChecked(const SourceFile& file) const {
    return selection_.takes(file.source) && (isCode(file) || isBuildFile(file));
  }

  bool isBuildFile(const SourceFile& file) const {
    return profile_.settings.buildFiles && file.groups.back() != &profile_.mainGroup();
  }

  bool isCompared(const SourceFile& file) const {
    return hasOutputs_ && !file.inPlace &&
           (isCode(file) || file.groups.back()->select.matches(file.path)) &&
           (selection_.takes(file.source) ||
            selection_.takes(joinPath(project_.outputRoot, file.output)));
  }

  bool isTaken(const SourceFile& file) const { return isChecked(file) || isCompared(file); }

  /// Whether a changed file, or its output, counts only because some source includes it.
  bool hasChangedInclude() const {
    if (!selection_.changed() || !profile_.mainGroup().followsIncludes) return false;
    std::set<std::string> unplanned = *selection_.changed();
    std::vector<std::string> sources;
    for (size_t index = 0; index < project_.files.size(); ++index) {
      unplanned.erase(sources.emplace_back(project_.files.sourceOf(index)));
      unplanned.erase(joinPath(project_.outputRoot, project_.files.outputOf(index)));
    }
    if (unplanned.empty()) return false;
    // Most such files are notes and scripts, and following includes costs less than translating.
    return std::ranges::any_of(project_.headers->closureOf(sources), [&](const Header* header) {
      return unplanned.contains(header->source()) ||
             (hasOutputs_ && unplanned.contains(joinPath(project_.outputRoot,
                                                         project_.outputOf(header->source()))));
    });
  }

  void visit(size_t index) {
    std::unique_lock lock(observerMutex_);
    stopped_ = stopped_ || (observer_.shouldStop && observer_.shouldStop());
    if (stopped_) return;
    lock.unlock();
    outcomes_[index] = tryFile(project_.files[index]);
    lock.lock();
    if (observer_.progress) observer_.progress(++done_, outcomes_.size());
  }

  Outcome tryFile(const SourceFile& file) {
    if (!isTaken(file) && !(seeksIncluders_ && isCode(file))) return {};
    auto outcome = guarded([&] { return checkFile(file); });
    if (outcome) return std::move(*outcome);
    if (!isTaken(file)) return {};
    const bool isDanglingLink = inspectWithoutFollowing(file.source).kind == FileKind::Link;
    return {
        .checked = true,
        .report = {{findingOf(outcome.error(), isDanglingLink ? Level::Warning : Level::Error)}}};
  }

  Outcome checkFile(const SourceFile& file) {
    const std::string bytes = originals_.read(file.source);
    if (isMarkedAsOutput(bytes, *file.groups.back())) return {};
    const bool isBuilt = built_->has(file);
    Outcome outcome{.checked = isChecked(file) && isBuilt, .skipped = isChecked(file) && !isBuilt};
    Requirements requirements;
    bool inspected = false;
    const Translation translation =
        translateText(bytes, file, project_, {}, requirements, [&](Draft& draft) {
          inspected = true;
          outcome.changed = draft.isChanged();
          if (!outcome.checked) return;
          outcome.report =
              isBuildFile(file) ? FileReport{draft.findings()} : checkDraft(draft, knowledge_);
        });
    if (!inspected) outcome.report.findings = translation.findings;
    addOtherLines(outcome.report.findings, bytes);
    if (isCompared(file) && !translation.failed)
      outcome.mismatch = compareOutput(file, project_, translation.text, namesOutputs_);
    outcome.included = std::move(requirements.sources);
    return outcome;
  }

  /// A header is compiled as a part of the sources that include it.
  std::set<std::string> withIncluders(std::set<std::string> files) const {
    for (const auto& [header, sources] : includers_) {
      if (selection_.takes(header)) files.insert(sources.begin(), sources.end());
    }
    return files;
  }

  TargetResult finish() {
    // Checks may use other tables than the profile's, so those say nothing of an option.
    TargetResult result{.root = project_.root,
                        .cancelled = stopped_,
                        .unusedOptions = unusedOptions(profile_, Job::Check)};
    std::vector<Mismatch> mismatches;
    std::map<std::string_view, std::array<size_t, 2>> uses;
    const auto add = [&](Finding finding) { result.findings.push_back(std::move(finding)); };
    for (size_t index = 0; index < outcomes_.size(); ++index) {
      Outcome& outcome = outcomes_[index];
      const SourceFile file = project_.files[index];
      if (outcome.mismatch) mismatches.push_back(std::move(*outcome.mismatch));
      if (outcome.skipped) result.skipped.insert(file.source);
      // A source with two outputs is planned twice.
      if (!outcome.checked || !result.files.insert(file.source).second) continue;
      if (outcome.changed) result.cudaFiles.insert(file.source);
      result.suppressed += outcome.report.suppressed;
      for (const auto& [library, counts] : outcome.report.uses) {
        uses[library][0] += counts[0];
        uses[library][1] += counts[1];
      }
      for (Finding& finding : outcome.report.findings) {
        finding.path = file.source;
        add(std::move(finding));
      }
    }
    for (Finding& finding : checkOutputs(mismatches, project_, namesOutputs_))
      add(std::move(finding));
    for (const Error& problem : plan_.problems()) {
      if (selection_.takes(problem.path)) add(findingOf(problem));
    }
    result.levels = profile_.levels;
    result.levels.apply(result.findings);
    if (options_.compile) result.toCompile = withIncluders(result.files);
    if (options_.findsIncluders) result.includers = std::move(includers_);
    for (const auto& [library, counts] : uses) {
      const Node& title = knowledge_["libraries"][library];
      result.libraries.push_back({profile_.settings.target, std::string(library),
                                  title.isNull() ? std::string(library) : title.text(), counts[1],
                                  counts[0]});
    }
    return result;
  }

  const CheckOptions& options_;
  const Observer& observer_;
  std::mutex observerMutex_;
  bool stopped_ = false;
  size_t done_ = 0;
  Profile& profile_;
  Plan plan_;
  Project& project_;
  Knowledge knowledge_;
  const Selection& selection_;
  OriginalFinder originals_;
  std::optional<BuiltFiles> built_;
  std::map<std::string, std::vector<std::string>> includers_;
  bool namesOutputs_;
  bool hasOutputs_ = isFolder(project_.outputRoot);
  bool seeksIncluders_ = false;
  std::vector<Outcome> outcomes_;
};

}  // namespace

TargetResult checkTarget(const CheckOptions& options, const Selection& selection,
                         const Observer& observer) {
  Profile profile(options.translation);
  const AccessScope scope(profile.permissions.files.readOnly());
  std::optional<TargetRun> run;
  parallelFor(2, profile.threads, [&](size_t task) {
    if (task == 1) return preparePasses(profile);
    run.emplace(options, selection, profile, observer);
  });
  return run->run();
}

}  // namespace hipify
