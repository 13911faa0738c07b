#include "hipify/verify.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <utility>

#include <llvm/ADT/STLExtras.h>

#include "nvcc/option_table.h"
#include "profile/unused_options.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/parallel.h"
#include "support/paths.h"
#include "support/programs.h"
#include "support/text.h"
#include "target/compile_commands.h"
#include "target/units.h"
#include "toolchain/emulation.h"
#include "toolchain/source_map.h"
#include "toolchain/unit_compiler.h"
#include "tree/profile.h"
#include "tree/state.h"

namespace hipify {
namespace {

struct TranslatedFile {
  FileResult file;
  SourceMap::File texts;
};

struct Unit {
  std::string source;  // Absolute, like the output.
  std::string output;
  const Node* language;
  bool isTentative;
};

class Verifier {
 public:
  /// There is one toolchain, or for running, one for each architecture.
  Verifier(const Options& options, const LoadedSettings& loaded, const VerifyOptions& verify,
           const std::vector<Toolchain>& toolchains)
      : options_(options),
        settings_(loaded.settings),
        sourceRoot_(loaded.inputs.root),
        port_(loaded.settings),
        verify_(verify),
        toolchains_(toolchains) {
    if (!settings_.compileCommands.empty()) database_.emplace(settings_.compileCommands);
    port_.findPackages(settings_);
    if (settings_.buildFiles)
      buildFlags_ =
          nvcc::OptionTable(settings_.target).targetFacts()["driver"]["compile-flags"].texts();
  }

  VerifyResult run() {
    std::optional<std::string> expected;
    if (verify_.run && !verify_.run->expectedOutput.empty()) {
      expected = readFile(verify_.run->expectedOutput, SIZE_MAX);
    }
    plan(translate());
    if (units_.empty() && tree_.succeeded() && !verify_.selects)
      fail("found no GPU source to compile");
    if (verify_.selects)
      std::erase_if(units_, [&](const Unit& unit) { return !verify_.selects(unit.source); });
    std::ranges::sort(units_, {}, &Unit::source);
    VerifyResult result{toolchains_[0].compiler()};
    for (const Toolchain& toolchain : toolchains_) {
      std::ranges::copy(toolchain.architectures(), std::back_inserter(result.architectures));
      result.compilations = compileAll(toolchain);
      if (!verify_.run || !tree_.succeeded() || result.passed() < units_.size() || isCancelled())
        break;
      result.runs.push_back(linkAndRun(linkCommand(toolchain), settings_.target,
                                       result.architectures.back(), *verify_.run, sourceMap_));
    }
    result.differences = compareOutputs(result.runs, result.runs.empty() ? std::nullopt : expected);
    result.translation = std::move(tree_);
    return result;
  }

 private:
  std::vector<Compilation> compileAll(const Toolchain& toolchain) {
    std::vector<CompileJob> jobs;
    jobs.reserve(units_.size());
    for (size_t index = 0; index < units_.size(); ++index) jobs.push_back(jobOf(toolchain, index));
    const UnitCompiler compiler(toolchain, jobs);
    const CompileMemory memory = memoryFor(toolchain);
    std::vector<Compilation> compilations(units_.size());
    parallelFor(units_.size(), Threads(options_.jobs), [&](size_t index) {
      if (isCancelled()) return;
      const CompileJob& job = jobs[index];
      const std::optional<Verdict> earlier = memory.recall(job.file, job.flags);
      const Verdict verdict = earlier ? *earlier : compiler.compile(index);
      compilations[index] = compilationOf(units_[index], job, verdict);
      refuseUnusableCompiler(toolchain, compilations[index]);
      if (!earlier && !isCancelled()) memory.keep(job.file, job.flags, verdict);
      if (units_[index].isTentative && !compilations[index].passed) {
        compilations[index] = {};
        return;
      }
      if (isCancelled() || !verify_.compiled) return;
      const std::scoped_lock lock(callbacks_);
      verify_.compiled(compilations[index]);
    });
    std::erase_if(compilations, [](const Compilation& each) { return each.command.empty(); });
    return compilations;
  }

  std::string objectOf(size_t index) const { return scratch_.path(cat(index, ".o")); }

  std::vector<std::string> linkCommand(const Toolchain& toolchain) const {
    std::vector<std::string> command{toolchain.compiler()};
    for (size_t index = 0; index < units_.size(); ++index) command.push_back(objectOf(index));
    std::ranges::copy(verify_.compilerFlags, std::back_inserter(command));
    return command;
  }

  bool isCancelled() {
    const std::scoped_lock lock(callbacks_);
    return tree_.cancelled |= verify_.shouldStop && verify_.shouldStop();
  }

  std::vector<TranslatedFile> translate() {
    Options options = options_;
    if (options.output.empty() && !options.inPlace) options.output = scratch_.path("out");
    std::vector<TranslatedFile> files;
    Observer observer{.shouldStop = verify_.shouldStop};
    observer.translated = [&](const FileResult& file, std::string_view original,
                              const Translation& translation) {
      if (translation.failed || file.source.empty()) return;
      files.push_back(
          {file, {{}, std::string(original), translation.text, translation.originalLines}});
    };
    auto tree = translateTree(options, observer);
    if (!tree) throw Failure(tree.error());
    tree_ = std::move(*tree);
    port_.addSwitches(tree_.findings);
    for (Finding& finding : tree_.findings) {
      if (!finding.path.empty() && tree_.root != sourceRoot_)
        finding.path = shortPath(originalOf(absolutePath(finding.path)), here_);
    }
    return files;
  }

  // Some profiles translate a copy of the tree, which is not where the user looks.
  std::string originalOf(const std::string& path) const {
    const bool isCopy = tree_.root != sourceRoot_ && isWithin(path, tree_.root);
    return isCopy ? joinPath(sourceRoot_, relativePath(path, tree_.root)) : path;
  }

  // Device sources are compiled, host sources that translation changed, and any file named. A
  // program needs all its sources, and no header by itself.
  void plan(std::vector<TranslatedFile> translated) {
    std::set<std::string> named;
    for (const std::string& path : options_.paths) named.insert(realPath(path));
    std::vector<PortedFile> files;
    for (const auto& [file, texts] : translated) {
      const std::string source = originalOf(normalPath(joinPath(tree_.root, file.source)));
      const bool isNamed = named.contains(realPath(source));
      files.push_back({source, normalPath(joinPath(tree_.outputRoot, file.output)),
                       &texts.translated, verify_.run || texts.translated != texts.original,
                       isNamed && !verify_.run});
    }
    for (const CompileUnit& unit :
         selectCompileUnits(files, toolchains_[0], database_ ? &*database_ : nullptr)) {
      const PortedFile& file = files[unit.file];
      if (isFile(file.output) && !(unit.isTentative && verify_.run))
        units_.push_back({file.source, file.output, unit.language, unit.isTentative});
    }
    for (size_t index = 0; index < files.size(); ++index) {
      outputOf_[files[index].source] = files[index].output;
      translated[index].texts.path = shortPath(files[index].source, here_);
      sourceMap_.add(files[index].output, std::move(translated[index].texts));
    }
  }

  // Where the sources of a folder went, which need not be below the root; empty if it has none.
  std::string translatedFolder(const std::string& folder) const {
    const std::string prefix = realPath(folder) + '/';
    const auto inside = outputOf_.lower_bound(prefix);
    if (inside == outputOf_.end() || !inside->first.starts_with(prefix)) return {};
    std::string_view output = folderOf(inside->second);
    for (const char c : inside->first.substr(prefix.size())) {
      if (c == '/') output = folderOf(output);
    }
    return std::string(output);
  }

  CompileFlags projectFlags(const Unit& unit) const {
    const CompileFlags* command = database_ ? database_->nearest(unit.source) : nullptr;
    CompileFlags flags = withSettings(command != nullptr ? *command : CompileFlags{}, settings_);
    for (std::vector<std::string>* folders : {&flags.includeDirs, &flags.systemIncludeDirs}) {
      for (const std::string& folder : std::exchange(*folders, {})) {
        if (std::string mirror = translatedFolder(folder); !mirror.empty())
          folders->push_back(std::move(mirror));
        folders->push_back(absolutePath(folder));
      }
    }
    for (std::string& header : flags.forcedIncludes) {
      if (const auto found = outputOf_.find(realPath(header)); found != outputOf_.end())
        header = found->second;
    }
    return flags;
  }

  CompileJob jobOf(const Toolchain& toolchain, size_t index) const {
    const Unit& unit = units_[index];
    CompileJob job{unit.language,
                   {toolchain.compiler()},
                   unit.output,
                   verify_.objects ? objectOf(index) : "",
                   verify_.run.has_value()};
    llvm::append_range(job.flags, toolchain.plainDiagnostics());
    llvm::append_range(job.flags, toolchain.flags(*unit.language, port_, projectFlags(unit)));
    if (unit.language == &toolchain.deviceLanguage()) llvm::append_range(job.flags, buildFlags_);
    llvm::append_range(job.flags, verify_.compilerFlags);
    return job;
  }

  // A program needs its objects, and a temporary translation has no place for verdicts.
  CompileMemory memoryFor(const Toolchain& toolchain) const {
    if (verify_.run || (options_.output.empty() && !options_.inPlace) || !isFolder(stateFolder()))
      return {"", ""};
    // A new file may hide one that was included before.
    std::string context = cat(verify_.objects, here_);
    for (const auto& [source, output] : outputOf_) context += output;
    for (const std::string& name : toolchain.settings()["shortcuts"]["variables"].texts())
      context += cat(name, '=', environmentVariable(name));
    return {cachePathOf(tree_.outputRoot, "verify"), context};
  }

  std::string stateFolder() const { return joinPath(tree_.outputRoot, kStateFolderName); }

  Compilation compilationOf(const Unit& unit, const CompileJob& job, const Verdict& verdict) const {
    Compilation result{shortPath(unit.source, here_), job.command(), verdict.status == 0, {}};
    if (result.passed) return result;
    result.errors = sourceMap_.errorsIn(verdict.said, result.source);
    if (result.errors.empty()) {
      Finding& error = result.errors.emplace_back();
      error.path = result.source;
      error.level = Level::Error;
      error.check = "compile";
      error.message = trimmed(cat("the compiler ended with status ", verdict.status, ". ",
                                  verdict.said.substr(0, 400)));
    }
    return result;
  }

  // A compiler that rejects its flags or lacks its libraries says the same of every file.
  static void refuseUnusableCompiler(const Toolchain& toolchain, const Compilation& compilation) {
    for (const Finding& error : compilation.errors) {
      if (error.line == 0) toolchain.refuseIfOwnFault(error.message);
    }
  }

  const Options& options_;
  const Settings& settings_;
  std::string sourceRoot_;
  PortFlags port_;
  std::vector<std::string> buildFlags_;  // What converted build files add, as hipify-nvcc does.
  const VerifyOptions& verify_;
  const std::vector<Toolchain>& toolchains_;
  std::optional<CompileCommands> database_;
  const std::string here_ = realPath(".");
  ScratchFolder scratch_;
  std::mutex callbacks_;
  TreeResult tree_;
  SourceMap sourceMap_;
  std::map<std::string, std::string> outputOf_;
  std::vector<Unit> units_;
};

}  // namespace

size_t VerifyResult::passed() const {
  return std::ranges::count(compilations, true, &Compilation::passed);
}

bool VerifyResult::succeeded() const {
  return translation.succeeded() && passed() == compilations.size() && differences.empty() &&
         std::ranges::all_of(runs, [](const EmulatedRun& run) { return run.problem.empty(); });
}

Result<VerifyResult> verifyTree(const Options& options, const VerifyOptions& verify) {
  return guarded([&] {
    if (options.dryRun) fail("verify compiles the translation, so it cannot be a dry run");
    const LoadedSettings loaded = loadSettings(options);
    const Settings& settings = loaded.settings;
    VerifyOptions complete = verify;
    std::vector<Toolchain> toolchains;
    if (verify.run) {
      const std::vector<std::string> gpus = gpusOfEachWidth(settings);
      if (complete.compiler.empty()) complete.compiler = findEmulator();
      complete.objects = true;
      for (const std::string& gpu : gpus) {
        toolchains.push_back({settings, {Toolchain::Use::Objects, complete.compiler, {gpu}}});
      }
    } else {
      const auto use = verify.objects ? Toolchain::Use::Objects : Toolchain::Use::Syntax;
      toolchains.push_back({settings, {use, verify.compiler}});
    }
    VerifyResult result = Verifier(options, loaded, complete, toolchains).run();
    result.translation.unusedOptions = unusedOptions(loaded, Job::Compile);
    return result;
  });
}

}  // namespace hipify
