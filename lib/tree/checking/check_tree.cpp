// Runs the check for each target, and merges what they find.

#include "tree/checking/check_tree.h"

#include <algorithm>
#include <tuple>

#include <llvm/ADT/StringExtras.h>

#include "check/knowledge.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/search/regex.h"
#include "tree/checking/baseline.h"
#include "tree/checking/target_run.h"

namespace hipify {
namespace {

std::vector<std::string> targetsOf(const std::string& list) {
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(list, words, ", ");
  std::vector<std::string> targets;
  for (const llvm::StringRef word : words) {
    if (std::ranges::count(targets, word.str()) == 0) targets.emplace_back(word);
  }
  // The profile words the error.
  if (targets.empty()) targets.emplace_back();
  return targets;
}

bool isArchitectureOf(const std::string& target, const std::string& architecture) {
  const Node names = Knowledge::documentFor(target)["architectures"];
  return names.isNull() || fullMatch(architecture, *compileRegex(names));
}

/// Each target gets the architectures, and the release, that are meant for it.
CheckOptions optionsFor(const std::string& target, const std::vector<std::string>& targets,
                        CheckOptions options) {
  Options& translation = options.translation;
  translation.target = target;
  std::erase_if(translation.architectures, [&](const std::string& architecture) {
    const auto has = [&](const std::string& some) { return isArchitectureOf(some, architecture); };
    if (architecture == "native") return false;
    if (std::ranges::none_of(targets, has))
      fail(cat("'", architecture, "' is not an architecture of ", join(targets, " or ")));
    return !has(target);
  });
  if (targets.size() > 1 && !Knowledge::documentFor(target)["takes-release-option"].flag())
    translation.release.clear();
  return options;
}

auto identityOf(const CheckFinding& finding) {
  return std::tie(finding.file, finding.line, finding.column, finding.check, finding.message,
                  finding.level, finding.handled);
}

void mergeEqualFindings(std::vector<CheckFinding>& findings) {
  std::ranges::stable_sort(findings, {}, identityOf);
  std::vector<CheckFinding> merged;
  for (CheckFinding& finding : findings) {
    if (merged.empty() || identityOf(merged.back()) != identityOf(finding)) {
      merged.push_back(std::move(finding));
    } else if (merged.back().targets.back() != finding.targets[0]) {
      merged.back().targets.push_back(finding.targets[0]);
    }
  }
  findings = std::move(merged);
}

bool needsWork(const Finding& finding) { return !finding.handled && finding.level != Level::Note; }

/// An error counts if its own file is selected, or the source in whose compile it came up.
void addCompilerErrors(const VerifyResult& verified, const Selection& selection,
                       TargetResult& result) {
  std::vector<Finding> errors;
  for (const Compilation& compilation : verified.compilations) {
    for (Finding error : compilation.errors) {
      error.path = realPath(error.path);
      if (selection.takes(error.path) || selection.takes(realPath(compilation.source)))
        errors.push_back(std::move(error));
    }
  }
  result.levels.apply(errors);
  std::ranges::move(errors, std::back_inserter(result.findings));
  result.cancelled |= verified.translation.cancelled;
}

VerifyResult compile(VerifyFunction verifier, const CheckOptions& options,
                     const TargetResult& checked, const Observer& observer) {
  Options translation = options.translation;
  translation.output.clear();
  translation.inPlace = translation.dryRun = false;
  VerifyOptions verify{.compiler = options.compiler,
                       .compilerFlags = options.compilerFlags,
                       .shouldStop = observer.shouldStop};
  verify.selects = [&](const std::string& source) { return checked.toCompile.contains(source); };
  Result<VerifyResult> verified = verifier(translation, verify);
  if (!verified) throw Failure(verified.error());
  return std::move(*verified);
}

void addIncluders(const TargetResult& target, CheckResult& result) {
  std::set<std::string_view> withErrors;
  for (const Finding& finding : target.findings) {
    if (finding.level == Level::Error) withErrors.insert(finding.path);
  }
  for (const auto& [header, sources] : target.includers) {
    if (!withErrors.contains(header)) continue;
    std::vector<std::string>& files = result.includers[relativePath(header, result.root)];
    files.clear();
    for (const std::string& source : sources) files.push_back(relativePath(source, result.root));
  }
}

}  // namespace

Result<CheckResult> checkTargets(const CheckOptions& options, const Observer& observer,
                                 VerifyFunction verifier) {
  return guarded([&] {
    CheckResult result{.targets = targetsOf(options.translation.target)};
    if (result.targets.size() > 1 && !options.translation.output.empty())
      fail("-o names the outputs of one target; check the targets one at a time");
    const std::string here = realPath(".");
    const Selection selection(optionsFor(result.targets[0], result.targets, options));
    const OverlayScope index(options.staged ? selection.index() : FileOverlay::current());
    std::set<std::string> files, cudaFiles, skipped, compiled;
    for (const std::string& target : result.targets) {
      const CheckOptions ofTarget = optionsFor(target, result.targets, options);
      TargetResult one = checkTarget(ofTarget, selection, observer);
      if (!one.toCompile.empty() && !one.cancelled) {
        const VerifyResult verified = compile(verifier, ofTarget, one, observer);
        addCompilerErrors(verified, selection, one);
        for (const Compilation& each : verified.compilations) compiled.insert(each.source);
      }
      result.cancelled |= one.cancelled;
      if (result.root.empty()) result.root = one.root;
      if (target == result.targets[0]) result.unusedOptions = one.unusedOptions;
      std::erase_if(result.unusedOptions, [&](const std::string& message) {
        return std::ranges::count(one.unusedOptions, message) == 0;
      });
      addIncluders(one, result);
      files.merge(one.files);
      skipped.merge(one.skipped);
      cudaFiles.merge(one.cudaFiles);
      result.suppressed = std::max(result.suppressed, one.suppressed);
      std::ranges::move(one.libraries, std::back_inserter(result.libraries));
      for (Finding& finding : one.findings) {
        const std::string source = finding.path;
        files.insert(source);
        cudaFiles.insert(source);
        finding.path = shortPath(source, here);
        std::string fingerprint = fingerprintOf(finding);
        result.findings.push_back({std::move(finding),
                                   {target},
                                   relativePath(source, result.root),
                                   std::move(fingerprint)});
      }
    }
    result.files = files.size();
    result.cudaFiles = cudaFiles.size();
    result.skipped = std::ranges::count_if(
        skipped, [&](const std::string& file) { return !files.contains(file); });
    result.compiled = compiled.size();
    mergeEqualFindings(result.findings);
    if (!options.baseline.empty()) applyBaseline(options.baseline, selection, result);
    return result;
  });
}

size_t CheckResult::count(Level level) const {
  return std::ranges::count_if(
      findings, [&](const Finding& finding) { return !finding.handled && finding.level == level; });
}

size_t CheckResult::filesNeedingWork() const {
  std::set<std::string_view> paths;
  for (const CheckFinding& finding : findings) {
    if (needsWork(finding)) paths.insert(finding.file);
  }
  return paths.size();
}

bool CheckResult::fails(Level lowest) const {
  return std::ranges::any_of(findings, [&](const Finding& finding) {
    return !finding.handled && finding.level >= lowest;
  });
}

}  // namespace hipify
