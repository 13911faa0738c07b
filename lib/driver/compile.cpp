#include "driver/compile.h"

#include <memory>

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/raw_ostream.h>

#include "driver/dependencies.h"
#include "driver/translated_unit.h"
#include "support/build_id.h"
#include "support/data/json.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/private_llvm.h"

namespace hipify::driver {
namespace {

using Goal = Invocation::Goal;
using Language = Invocation::Language;

/// nvcc optimizes device code whatever -O says, and a host's source has no sides.
Words flagsForSides(const Words& flags, bool hasDeviceSide) {
  Words common;
  Words device{"-Xarch_device", "-O3"};
  for (size_t index = 0; index < flags.size(); ++index) {
    const std::string& flag = flags[index];
    if (flag == "-Xarch_device" && index + 1 < flags.size()) {
      device.insert(device.end(), {flag, flags[++index]});
    } else if (flag != "-Xarch_host" || hasDeviceSide) {
      common.push_back(flag);
    }
  }
  if (hasDeviceSide) llvm::append_range(common, device);
  return common;
}

class Compilation {
 public:
  Compilation(const Session& session, const Invocation::Input& source, std::string output)
      : session_(session),
        invocation_(session.invocation),
        source_(source),
        output_(std::move(output)),
        options_(session.optionsFor(source.text)),
        project_(projectFlags()),
        unit_(std::make_unique<TranslatedUnit>(options_, source, project_, Words())),
        toolchain_(session.toolchainFor(unit_->settings())),
        port_(unit_->settings()),
        dependencyFile_(session.temporaryPath("dependencies.d")) {}

  void run() {
    session_.trace(cat("hipify-cpp -arch compute_", unit_->settings().computeCapability() / 10, ' ',
                       shellWord(source_.text)));
    takeUpSwitches();
    followComputedIncludes();
    ProgramRun result = session_.attempt(command(goalFlags()));
    if (result.status > 0 && repair()) result = session_.attempt(command(goalFlags()));
    reportFindings();
    session_.expectSuccess(result);
    if (wantsDependencies() && !session_.isDryRun()) writeDependencies();
  }

 private:
  bool isCuda() const { return source_.language == Language::Cuda; }
  bool isRelocatable() const { return invocation_.isRelocatable && isCuda(); }

  CompileFlags projectFlags() const {
    // The settings count as they do for `verify`, but the command line has the last word.
    const CompileFlags configured = session_.flagsOfSettings(options_);
    CompileFlags flags = invocation_.project;
    flags.macros.insert(flags.macros.begin(), configured.macros.begin(), configured.macros.end());
    llvm::append_range(flags.includeDirs, configured.includeDirs);

    // NVIDIA's own headers would hide the target's Thrust, and make untranslated code compile.
    const Words markers = session_.table.commonFacts()["toolkit-markers"].texts();
    const auto isToolkit = [&](const std::string& folder) {
      return llvm::any_of(markers, [&](auto& marker) { return isFile(joinPath(folder, marker)); });
    };
    llvm::erase_if(flags.includeDirs, isToolkit);
    llvm::erase_if(flags.systemIncludeDirs, isToolkit);
    if (isRelocatable()) flags.macros.emplace_back("-D__CUDACC_RDC__");
    return flags;
  }

  /// Returns whether the compiler would see anything new.
  bool translateAgain() {
    const uint64_t before = unit_->hash();
    unit_ = std::make_unique<TranslatedUnit>(options_, source_, project_, found_);
    return unit_->hash() != before;
  }

  /// Whether it is the system's, the target's or the toolkit's, and not in a folder of -I.
  bool isForeign(const std::string& path) const {
    const auto holdsIt = [&](const std::string& folder) {
      return !folder.empty() && isWithin(absolutePath(path), absolutePath(folder));
    };
    const Words foreign{"/usr/include", "/usr/lib", std::string(kPrivateLlvm), toolchain_.root(),
                        session_.options.toolkit};
    return llvm::any_of(foreign, holdsIt) && llvm::none_of(project_.includeDirs, holdsIt);
  }

  void takeUpSwitches() {
    const size_t known = port_.defines().size();
    port_.addSwitches(unit_->findings());
    if (port_.defines().size() == known) return;
    llvm::append_range(options_.defines, llvm::drop_begin(port_.defines(), known));
    translateAgain();
  }

  void followComputedIncludes() {
    if (!unit_->hasComputedIncludes() || session_.isDryRun()) return;
    // Headers that are still untranslated may be missing, or may stop the preprocessor.
    Words flags = hostSideOnly();
    flags.insert(flags.end(), {"-M", "-MG", "-MF", dependencyFile_});
    do {
      session_.attempt(command(flags));
      if (!isFile(dependencyFile_)) return;
      for (const std::string& path : readDependencies(dependencyFile_)) {
        if (!isForeign(path) && !llvm::is_contained(found_, path)) found_.push_back(path);
      }
    } while (translateAgain());
  }

  /// Returns whether there is something new to compile.
  bool repair() {
    if (invocation_.goal == Goal::Dependencies || invocation_.goal == Goal::Preprocessed)
      return false;
    options_.repair = true;
    options_.compileCommands = writeCompileCommand();
    bool isRepaired = false;
    // The compiler's own errors say more than why no repair was possible.
    if (const auto failure = failureOf([&] { isRepaired = translateAgain(); }))
      session_.trace("no repair: " + failure->message);
    return isRepaired;
  }

  /// Tells the repairs of the language, the standard and the forced includes.
  std::string writeCompileCommand() const {
    Words words = isCuda() ? Words{"nvcc", "-x", "cu"} : Words{"c++"};
    if (!project_.standard.empty()) words.push_back("-std=" + project_.standard);
    for (const std::string& name : project_.forcedIncludes)
      words.insert(words.end(), {"-include", name});
    words.push_back(realPath(source_.text));
    llvm::json::Array arguments;
    for (const std::string& word : words) arguments.emplace_back(jsonText(word));
    const llvm::json::Value database =
        llvm::json::Array{llvm::json::Object{{"directory", jsonText(realPath("."))},
                                             {"file", jsonText(words.back())},
                                             {"arguments", std::move(arguments)}}};
    std::string path = session_.temporaryPath("compile_commands.json");
    writeAtomically(path, llvm::formatv("{0}", database).str());
    return path;
  }

  const Node& language() const {
    const char* name = source_.language == Language::C ? "source.c" : "source.cpp";
    const Node* found = toolchain_.languageOf(name, isCuda());
    if (found == nullptr) fail("the profile names no compiler for this language", source_.text);
    return *found;
  }

  Words hostSideOnly() const {
    const Words sides = language()["sides"].texts();
    return sides.empty() ? Words() : Words{sides.back()};
  }

  bool wantsDependencies() const {
    return invocation_.goal == Goal::Dependencies ||
           invocation_.has("generate-dependencies-with-compile") || omitsSystemHeaders();
  }
  bool omitsSystemHeaders() const {
    return invocation_.has("generate-nonsystem-dependencies") ||
           invocation_.has("generate-nonsystem-dependencies-with-compile");
  }

  /// ccache takes what -E gives for all that an object depends on, but that lacks the device's side
  /// and the environment's choices. So it gets their hash, from a file that ccache cannot find,
  /// which keeps it from answering without -E.
  Words stampFlags() {
    const std::string choices =
        cat(buildId(), ' ', toolchain_.compiler(), ' ', join(toolchain_.architectures(), ","));
    const uint64_t hash = mixHash(unit_->hash(), hashOf(choices));
    return {"-include", unit_->addSupportFile("stamp.h", cat("#pragma hipify_cpp ", hash, '\n'))};
  }

  Words goalFlags() {
    const Goal goal = invocation_.goal;
    Words flags =
        goal == Goal::Dependencies || goal == Goal::Preprocessed ? hostSideOnly() : Words();
    if (wantsDependencies()) {
      flags.push_back(
          cat(omitsSystemHeaders() ? "-MM" : "-M", goal == Goal::Dependencies ? "" : "D"));
      flags.insert(flags.end(), {"-MF", dependencyFile_, "-MT", "object"});
    }
    if (goal == Goal::Dependencies) return flags;
    if (goal == Goal::Preprocessed && isCuda()) llvm::append_range(flags, stampFlags());
    if (goal == Goal::Module) {
      llvm::append_range(flags, session_.table.convert(session_.table.parse({"-fatbin"})[0]).flags);
    } else {
      flags.emplace_back(goal == Goal::Preprocessed ? "-E" : "-c");
    }
    if (!output_.empty()) flags.insert(flags.end(), {"-o", output_});
    return flags;
  }

  Words command(const Words& last) {
    CompileFlags project = project_;
    project.macros = unit_->translateMacroFlags(project.macros);
    // nvcc includes the runtime's header before any other.
    const std::string& runtime = unit_->settings()["runtime-header"].text();
    if (isCuda() && !project.forcedIncludes.empty() && !runtime.empty())
      project.forcedIncludes.insert(project.forcedIncludes.begin(), runtime);

    Words words{toolchain_.compiler()};
    llvm::append_range(words, toolchain_.flags(language(), port_, project));
    llvm::append_range(words,
                       unit_->writeOverlay(session_.temporaryPath("translated"), isRelocatable()));
    // For a library's header that is found where nothing is translated, such as /usr/include.
    if (const std::string& toolkit = session_.options.toolkit; !toolkit.empty())
      words.push_back(cat("-idirafter", toolkit, "/include"));
    if (session_.options.colors) words.emplace_back("-fcolor-diagnostics");
    if (isRelocatable()) words.emplace_back("-fgpu-rdc");
    llvm::append_range(words, flagsForSides(invocation_.compileFlags, isCuda()));
    // After the project's, since -Wall would switch these warnings on again.
    llvm::append_range(words, session_.facts["compile-flags"].texts());
    llvm::append_range(words, last);
    words.push_back(source_.text);
    return words;
  }

  /// As warnings, since it is for the compiler to refuse code.
  void reportFindings() const {
    if (invocation_.has("disable-warnings") || invocation_.goal == Goal::Dependencies) return;
    for (Finding finding : unit_->findings()) {
      // The compiler itself says what is left to repair.
      if (finding.level == Level::Note || finding.handled || finding.check == "unrepaired")
        continue;
      finding.level = Level::Warning;
      session_.options.report(finding);
    }
  }

  void writeDependencies() const {
    Words files = readDependencies(dependencyFile_);
    llvm::erase_if(files, [](const std::string& path) { return isWithin(path, kSupportFolder); });
    // The compiler lists what the host's side reads, and device code may include more.
    std::set<std::string> listed;
    for (const std::string& path : files) listed.insert(absolutePath(path));
    for (const std::string& path : unit_->projectFiles()) {
      if (!listed.contains(absolutePath(path))) files.push_back(path);
    }
    if (const std::string config = configOf(options_); isFile(config)) files.push_back(config);

    const bool isSideProduct = invocation_.goal != Goal::Dependencies;
    const bool keepsOutput = invocation_.goal == Goal::Object || invocation_.goal == Goal::Module;
    const std::string object =
        keepsOutput ? output_ : invocation_.outputNamedAfter(source_.text, ".o");
    const std::string target = invocation_.valueOf("dependency-target-name");
    const std::string rule = dependencyRule(target.empty() ? escapedForMake(object) : target, files,
                                            invocation_.has("generate-dependency-targets"));
    llvm::SmallString<128> path(isSideProduct ? object : output_);
    if (isSideProduct) llvm::sys::path::replace_extension(path, "d");
    if (invocation_.has("dependency-output")) path = invocation_.valueOf("dependency-output");
    if (path.empty() || path == "-") return session_.options.printOutput(rule);
    // Not by renaming, since it may be a device such as /dev/null.
    std::error_code error;
    llvm::raw_fd_ostream out(path, error);
    if (!error) (out << rule).flush();
    if (!error) error = out.error();
    out.clear_error();
    if (error) fail("cannot write: " + error.message(), path.str().str());
  }

  const Session& session_;
  const Invocation& invocation_;
  const Invocation::Input& source_;
  std::string output_;
  Options options_;
  CompileFlags project_;
  std::unique_ptr<TranslatedUnit> unit_;
  Toolchain toolchain_;
  PortFlags port_;
  std::string dependencyFile_;
  Words found_;  // What the preprocessor read, if it was asked.
};

}  // namespace

void compile(const Session& session, const Invocation::Input& source, const std::string& output) {
  Compilation(session, source, output).run();
}

}  // namespace hipify::driver
