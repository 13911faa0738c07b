// `--repair`: what the target's compiler refuses in the output is mended, or reported. It comes
// after every pass that changes code, since it parses the files together as those leave them.

#include <algorithm>
#include <map>
#include <mutex>

#include "ast/repair/loop.h"
#include "ast/worker_pool.h"
#include "findings/registry.h"
#include "rewrite/ast_corpus.h"
#include "rewrite/cuda_terms.h"
#include "rewrite/file_opening.h"
#include "rewrite/pass.h"
#include "rewrite/repair_rules.h"
#include "support/built_in.h"
#include "support/files.h"
#include "support/paths.h"
#include "target/units.h"

namespace hipify {
namespace {

using namespace ast;

constexpr const char* kHelpers = "hipify_compat_repair.h";
constexpr int64_t kTimeoutSeconds = 300;

/// One file, before any repair.
struct Sketch {
  std::string source;
  Output output;
  bool isChanged = false;
  std::vector<Finding> findings;
};

/// What becomes of it.
struct Outcome {
  uint64_t textHash = 0;
  std::vector<PatchedText::Piece> pieces;
  bool needsHelpers = false;
  std::vector<std::pair<size_t, Finding>> findings;

  uint64_t digest() const {
    std::string all;
    for (const auto& piece : pieces)
      all += cat(piece.range.begin, '-', piece.range.end, piece.text);
    for (const auto& [offset, finding] : findings) all += cat(offset, finding.message);
    return hashOf(all);
  }
};

/// Outputs are laid over the sources, where the files that are not translated can be found too.
std::string parsedPath(const Project& project, std::string_view output) {
  return realPath(joinPath(project.root, output));
}

Sketch sketchOf(Draft& draft) {
  return {draft.file().source,
          {.path = parsedPath(draft.project(), draft.file().output), .text{draft.text()}},
          draft.isChanged(),
          draft.findings()};
}

Sketch editableSketchOf(Draft& draft) {
  Sketch sketch = sketchOf(draft);
  sketch.output.isOwn = true;
  sketch.output.kept = draft.kept();
  sketch.output.openingOffset = headerOffset(draft, draft.tokens().size());
  sketch.output.helperInclude = draft.supportLines(kHelpers);
  return sketch;
}

Finding findingOf(const Problem& problem) {
  if (problem.stopsParse) {
    return {.level = Level::Warning,
            .check = "repair-skipped",
            .message = cat("what follows was not checked: ", problem.message,
                           problem.advice.empty() ? "" : "; ", problem.advice)};
  }
  return {.level = problem.isSilent ? Level::Warning : Level::Error,
          .check = problem.isSilent ? "other-meaning" : "unrepaired",
          .message = cat(problem.message, "; ", problem.advice)};
}

class RepairPass : public Pass {
 public:
  explicit RepairPass(const PassSetup& setup)
      : rules_(readRepairRules(setup)),
        profile_(setup.profile),
        dictionary_(setup.dictionary),
        toolchain_(setup.profile, {Toolchain::Use::Parse}),
        worker_(findWorker()) {
    if (!profile_.compileCommands.empty()) database_.emplace(profile_.compileCommands);
  }

  void survey(Project& project) override {
    isSketching_ = true;
    project.draftAll([&](Draft& draft) {
      const std::lock_guard lock(mutex_);
      if (mayBeCode(draft.file().path) && !draft.isRejected())
        sketches_.try_emplace(draft.file().source, sketchOf(draft));
    });
    isSketching_ = false;
    std::vector<Sketch> sketches;
    std::set<std::string> paths;  // Links may give one file several names.
    for (auto& [source, sketch] : std::exchange(sketches_, {})) {
      if (paths.insert(sketch.output.path).second) sketches.push_back(std::move(sketch));
    }
    const std::string& state = project.stateFolder;
    outcomes_ =
        study(std::move(sketches), project, state.empty() ? "" : joinPath(state, "cache/repair"));
    for (size_t file = 0; file < project.files.size(); ++file) {
      const auto outcome = outcomes_.find(parsedPath(project, project.files.outputOf(file)));
      if (outcome != outcomes_.end()) project.files.addSalt(file, outcome->second.digest());
    }
  }

  void run(Draft& draft) const override {
    if (!mayBeCode(draft.file().path) || draft.isPreview()) return;
    if (isSketching_) {
      Sketch sketch = editableSketchOf(draft);
      const std::lock_guard lock(mutex_);
      sketches_[draft.file().source] = std::move(sketch);
      return;
    }
    const std::string path = parsedPath(draft.project(), draft.file().output);
    const auto surveyed = outcomes_.find(path);
    if (surveyed != outcomes_.end() && surveyed->second.textHash == hashOf(draft.text()))
      return apply(surveyed->second, draft);
    // A lone buffer is studied by itself.
    apply(study({editableSketchOf(draft)}, draft.project(), "").at(path), draft);
  }

 private:
  CompileFlags projectFlags(const std::string& source) const {
    const CompileFlags* command = database_ ? database_->nearest(source) : nullptr;
    return withSettings(command != nullptr ? *command : CompileFlags(), profile_);
  }

  RepairUnit unitOf(const Sketch& sketch, const Node& language, const PortFlags& port) const {
    RepairUnit unit{sketch.output.path, projectFlags(sketch.source)};
    CompileFlags common = unit.flags;
    common.includeDirs = common.systemIncludeDirs = {};
    const std::string& prelude = rules_.prelude;
    const bool usesPrelude = &language == &toolchain_.deviceLanguage() &&
                             common.forcedIncludes.empty() && !prelude.empty() &&
                             contains(sketch.output.text, prelude);
    std::vector<std::string> sides = language["sides"].texts();
    if (sides.empty()) sides.emplace_back();
    for (const std::string& side : sides) {
      const auto commandWith = [&](const CompileFlags& flags) {
        Strings words = toolchain_.flags(language, port, flags);
        if (!side.empty()) words.push_back(side);
        return words;
      };
      unit.sides.push_back(commandWith(unit.flags));
      if (usesPrelude) unit.preludeSides.push_back(commandWith(common));
    }
    return unit;
  }

  std::vector<RepairUnit> unitsOf(const std::vector<Sketch>& sketches,
                                  const Project& project) const {
    PortFlags port(profile_);
    port.findPackages(profile_);
    std::set<std::string> changed;
    for (const Sketch& sketch : sketches) {
      port.addSwitches(sketch.findings);
      if (sketch.isChanged) changed.insert(sketch.source);
    }
    std::vector<PortedFile> files;
    for (const Sketch& sketch : sketches) {
      const auto isChanged = [&](const Header* header) {
        return changed.contains(header->source());
      };
      const bool usesToolkit =
          sketch.isChanged ||
          std::ranges::any_of(project.headers->closureOf({&sketch.source, 1}), isChanged);
      files.push_back({sketch.source, sketch.output.path, &sketch.output.text, usesToolkit});
    }
    std::vector<RepairUnit> units;
    for (const CompileUnit& one :
         selectCompileUnits(files, toolchain_, database_ ? &*database_ : nullptr)) {
      if (!sketches[one.file].output.isOwn) continue;
      units.push_back(unitOf(sketches[one.file], *one.language, port));
      units.back().isTentative = one.isTentative;
    }
    // A library's headers may have no source that includes them.
    for (const Sketch& sketch : sketches) {
      const Output& output = sketch.output;
      if (!output.isOwn || toolchain_.languageOf(output.path, false) != nullptr ||
          !containsAny(output.text, (*project.platform)->deviceMarks()))
        continue;
      units.push_back(unitOf(sketch, toolchain_.deviceLanguage(), port));
      units.back().isTentative = true;
    }
    return units;
  }

  std::map<std::string, Outcome> study(std::vector<Sketch> sketches, const Project& project,
                                       std::string memoryFolder) const {
    RepairJob job{
        .worker = worker_,
        .setup = {.timeoutSeconds = kTimeoutSeconds, .repairs = true, .repairRules = rules_},
        .root = project.root,
        .searchable = project.standalone ? Strings() : project.listFiles(),
        .units = unitsOf(sketches, project),
        .memoryFolder = std::move(memoryFolder),
        .threads = project.threads,
        .shouldStop = project.shouldStop};
    std::erase_if(job.searchable, [](const std::string& path) { return path.ends_with(".in"); });
    std::vector<Output> outputs;
    for (Sketch& sketch : sketches) {
      if (!isFile(sketch.output.path)) job.searchable.push_back(sketch.output.path);
      outputs.push_back(std::move(sketch.output));
    }
    for (const BuiltInFile& file : builtInFiles()) {
      llvm::StringRef name(file.name);
      if (name.consume_front("support/"))
        outputs.push_back({parsedPath(project, name), std::string(file.bytes)});
    }
    Ledger ledger(std::move(outputs));
    const auto left = repairUntilSettled(job, ledger);

    std::map<std::string, Outcome> outcomes;
    const auto outcomeOf = [&](size_t file) -> Outcome& {
      return outcomes[ledger.outputs()[file].path];
    };
    for (size_t file = 0; file < sketches.size(); ++file) {
      const PatchedText& text = ledger.textOf(file);
      outcomeOf(file) = {hashOf(text.base()), text.pieces()};
    }
    for (const Ledger::Entry& entry : ledger.entries()) {
      if (!entry.stands) continue;
      const Repair& repair = entry.repair;
      for (const std::string& path : repair.helperUsers) outcomes[path].needsHelpers = true;
      outcomeOf(entry.site.file)
          .findings.push_back({entry.site.offset,
                               {.level = Level::Note,
                                .check = "repair",
                                .message = repair.note,
                                .subject = repair.rule}});
    }
    for (const auto& [place, problem] : left)
      outcomeOf(place.file).findings.emplace_back(place.offset, findingOf(problem));
    return outcomes;
  }

  void apply(const Outcome& outcome, Draft& draft) const {
    // A line that an earlier pass has found fault with needs no second word from the compiler.
    std::set<unsigned> explained;
    for (const Finding& finding : draft.findings()) {
      const CheckInfo* kind = findCheck(finding.check);
      if (kind != nullptr && kind->level == Level::Error && !finding.handled)
        explained.insert(finding.line);
    }
    const std::string original(outcome.findings.empty() ? "" : draft.original());
    for (auto [offset, finding] : outcome.findings) {
      if (finding.level != Level::Note && explained.contains(draft.originalPosition(offset).line))
        continue;
      finding.message =
          inCudaTerms(finding.message, original, draft.originalOffset(offset), dictionary_);
      draft.reportEvenIfKept(offset, std::move(finding));
    }
    if (outcome.needsHelpers) draft.requireSupportFile(kHelpers);
    for (const PatchedText::Piece& piece : outcome.pieces)
      draft.replace(piece.range, piece.text, "repair");
  }

  RepairRules rules_;
  const hipify::Settings& profile_;
  const Dictionary& dictionary_;
  Toolchain toolchain_;
  std::string worker_;
  std::optional<CompileCommands> database_;
  bool isSketching_ = false;
  mutable std::mutex mutex_;
  mutable std::map<std::string, Sketch> sketches_;
  std::map<std::string, Outcome> outcomes_;  // By `parsedPath`.
};

}  // namespace

std::unique_ptr<Pass> makeRepairPass(const PassSetup& setup) {
  return std::make_unique<RepairPass>(setup);
}

}  // namespace hipify
