// Lays out a folder as build tools expect to find a CUDA toolkit.

#include <filesystem>
#include <set>

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include "driver/identity.h"
#include "driver/toolkit/host_headers.h"
#include "hipify/nvcc.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/search/regex.h"
#include "support/text.h"

namespace hipify {
namespace driver {
namespace {

namespace fs = std::filesystem;

/// Lists what was written, so that the next run replaces that and nothing else.
constexpr std::string_view kManifest = ".hipify-toolkit";
constexpr std::string_view kManifestStart = "version 1\n";
constexpr unsigned kExecutable = 0777;

class ToolkitWriter {
 public:
  ToolkitWriter(const Options& options, const ToolkitOptions& toolkit)
      : toolkit_(toolkit),
        profile_(options),
        table_(options.target, profile_.settings.roc),
        facts_(table_.targetFacts()["toolkit"]),
        toolchain_(profile_.settings, {.compiler = toolkit.compiler}),
        result_{realPath(toolkit.folder)} {}

  ToolkitResult run() {
    if (result_.folder.find_first_of("\"\n") != npos)
      fail("a linker script cannot name a folder with a quotation mark", toolkit_.folder);
    addProgramAndLayout();
    addHeaders();
    addLibraries();
    removeEarlierToolkit();
    write();
    linkEmulatedLibrary();
    return result_;
  }

 private:
  std::string pathOf(std::string_view name) const { return joinPath(result_.folder, name); }

  void addProgramAndLayout() {
    const std::string program =
        toolkit_.program.empty() ? findCompanion("hipify-nvcc") : findProgram(toolkit_.program);
    if (program.empty()) fail("cannot find hipify-nvcc, which is installed with hipify-cpp");
    std::string script = "#!/bin/sh\n# Written by hipify-cpp toolkit.\n";
    const auto setDefault = [&](const std::string& variable, const std::string& value) {
      if (!value.empty())
        script +=
            cat("[ -n \"$", variable, "\" ] || export ", variable, '=', shellWord(value), '\n');
    };
    setDefault("HIPIFY_TARGET", profile_.settings.target);
    setDefault("HIPIFY_ARCH", join(profile_.settings.architectures, ","));
    if (!toolkit_.compiler.empty()) setDefault("HIPIFY_COMPILER", toolchain_.compiler());
    setDefault(toolchain_.settings()["root-variables"].texts().front(), toolchain_.root());
    files_["bin/nvcc"] = cat(script, "export HIPIFY_TOOLKIT=", shellWord(result_.folder), "\nexec ",
                             shellWord(program), " \"$@\"\n");

    const CudaRelease release(profile_.settings.target);
    files_["version.txt"] = cat("CUDA Version ", release.full, '\n');
    files_["version.json"] =
        cat(R"({"cuda": {"name": "CUDA SDK", "version": ")", release.full, "\"}}\n");
    const Node& layout = table_.commonFacts()["layout"];
    for (const auto& [name, text] : layout["files"].entries()) files_[name] = text.text();
    for (const auto& [name, target] : layout["links"].entries()) links_[name] = target.text();
  }

  void addHeaders() {
    // The compiler searches /usr/include anyway.
    const std::string headers =
        toolchain_.root().empty() ? "" : joinPath(toolchain_.root(), "include");
    for (auto& [name, text] : hostHeaders(profile_, facts_, headers))
      files_["include/" + name] = std::move(text);
    if (headers.empty() || realPath(headers) == "/usr/include") return;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(headers, error)) {
      const std::string name = "include/" + entry.path().filename().string();
      const auto next = files_.lower_bound(name + '/');
      const bool isOurs =
          files_.contains(name) || (next != files_.end() && isWithin(next->first, name));
      if (!isOurs) links_[name] = entry.path();
    }
  }

  /// Linker scripts, which every linker takes in place of a library. They name the target's
  /// libraries with -l, so that a build can put those of the emulator first.
  void addLibraries() {
    Words folders = isEmulator(toolchain_)
                        ? Words()
                        : libraryFolders(toolchain_, table_.targetFacts()["driver"]);
    const std::string runtime = cat("lib", table_.findLibrary("cudart")->replacements[0], ".so");
    const bool hasRuntime = toolchain_.root() == "/usr" || llvm::any_of(folders, [&](auto& folder) {
                              return isFile(joinPath(folder, runtime));
                            });
    addEmulatedLibraries();
    if (isEmulator(toolchain_) || !hasRuntime) folders = {pathOf(kEmulatedLibraries)};
    if (!isEmulator(toolchain_) && !hasRuntime) {
      result_.warnings.push_back(cat("there is no ", runtime, " in ", toolchain_.root(),
                                     emulator_.empty()
                                         ? ", so programs will not link"
                                         : ", so programs will link only for the emulator"));
    }
    std::string search;
    for (const std::string& folder : folders) search += cat("SEARCH_DIR(\"", folder, "\")\n");

    const bool isReal = !isEmulator(toolchain_) && hasRuntime;
    const Words addOns = table_.commonFacts()["add-ons"].texts();
    for (const nvcc::Library& library : table_.libraries()) {
      Words names = library.replacements;
      // CMake links some libraries only because others need them, as cuBLASLt for cuBLAS.
      if (isReal) llvm::erase_if(names, [&](auto& name) { return !isInstalled(name, folders); });
      if (llvm::is_contained(addOns, library.name) && (names.empty() || !isReal)) continue;
      std::string script = "/* Written by hipify-cpp toolkit. */\n" + search;
      for (const std::string& name : names) {
        script += cat("INPUT(-l", name, ")\n");
        for (const std::string& folder : folders) addLinksForLoader(folder, name);
      }
      if (library.name == "cudart") script += openMpRuntime();
      // Some linkers refuse a script that does nothing.
      if (names.empty()) script += "INPUT(-lc)\n";
      const bool isArchive =
          llvm::is_contained(table_.commonFacts()["archives"].texts(), library.name);
      files_[cat("lib64/lib", library.name, isArchive ? ".a" : ".so")] = script;
      if (!isArchive) files_[cat("lib64/lib", library.name, "_static.a")] = script;
    }
  }

  bool isInstalled(const std::string& library, const Words& folders) const {
    const std::string file = cat("lib", library, ".so");
    if (llvm::any_of(folders, [&](auto& folder) { return isFile(joinPath(folder, file)); }))
      return true;
    return runProgram({toolchain_.compiler(), "-print-file-name=" + file}).output.starts_with('/');
  }

  /// Clang's OpenMP code calls its own runtime, which the host's compiler would not link.
  std::string openMpRuntime() {
    const std::string folder = joinPath(folderOf(folderOf(realPath(toolchain_.compiler()))), "lib");
    if (!isFile(joinPath(folder, "libomp.so"))) return {};
    links_["lib64/libomp.so"] = joinPath(folder, "libomp.so");
    return cat("INPUT(AS_NEEDED(\"", folder, "/libomp.so\"))\n");
  }

  /// Builds put the toolkit's folder in a program's search path, and not the target's.
  void addLinksForLoader(const std::string& folder, const std::string& library) {
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
      const std::string name = entry.path().filename();
      if (name.starts_with(cat("lib", library, ".so.")) && !isWithin(folder, result_.folder))
        links_.emplace("lib64/" + name, entry.path());
    }
  }

  std::string emulatedLibrary() const {
    return joinPath(kEmulatedLibraries, "libhipify-unmodelled.so");
  }

  void addEmulatedLibraries() {
    if (!facts_.has("function-names")) return;
    emulator_ = isEmulator(toolchain_) ? toolchain_.compiler() : findCompanion("hipify-emulate");
    if (emulator_.empty()) return;
    const std::string runtime(trimmed(runProgram({emulator_, "--print-runtime"}).output));
    for (const nvcc::Library& library : table_.libraries()) {
      for (const std::string& name : library.replacements) {
        files_[cat(kEmulatedLibraries, "/lib", name, ".so")] =
            cat("INPUT(\"", runtime, "\" \"", pathOf(emulatedLibrary()), "\")\n");
      }
    }
    files_[emulatedLibrary()] = "";
  }

  /// When the emulator links, it names the GPU and adds a function that stops the program for each
  /// that it lacks. Other linkers get both from this library.
  void linkEmulatedLibrary() {
    if (emulator_.empty()) return;
    const auto isFunction = compileRegex(facts_["function-names"]);
    std::set<std::string_view> names;
    for (const Table& table : profile_.dictionary->builtIn()) {
      for (const Row& row : table.rows()) {
        const std::string_view name = profile_.dictionary->findName(row.from).to;
        if (fullMatch(name, *isFunction)) names.insert(name);
      }
    }
    std::string source;
    for (const std::string_view name : names)
      source += cat("void ", name, "(void); __attribute__((used)) static void* use_", name, " = ",
                    name, ";\n");
    const ScratchFolder scratch;
    Words command{emulator_,
                  "-shared",
                  "-Wl,--no-undefined",
                  scratch.write("uses.c", source),
                  "--offload-arch=" + toolchain_.architectures().front(),
                  "-o",
                  pathOf(emulatedLibrary())};
    if (!toolchain_.root().empty()) command.push_back("--rocm-path=" + toolchain_.root());
    if (const ProgramRun run = runProgram(command); run.status != 0) {
      result_.warnings.push_back(
          cat("the host's compiler cannot link for the emulator: ",
              trimmed(run.errors.substr(run.errors.rfind('\n', run.errors.size() - 2) + 1))));
    }
  }

  void removeEarlierToolkit() const {
    std::error_code error;
    const std::string manifest = pathOf(kManifest);
    if (!isFile(manifest)) {
      if (inspect(result_.folder).kind == FileKind::Missing ||
          (isFolder(result_.folder) && fs::is_empty(result_.folder, error)))
        return;
      fail("is neither an empty folder nor a toolkit that hipify-cpp wrote", toolkit_.folder);
    }
    const std::string text = readDataFile(manifest);
    if (!text.starts_with(kManifestStart)) fail("a newer hipify-cpp wrote this toolkit", manifest);
    for (const llvm::StringRef name :
         llvm::split(llvm::StringRef(text).substr(kManifestStart.size()), '\n')) {
      const std::string path = pathOf(name);
      if (!name.empty() && !files_.contains(name.str()) && staysInside(name) &&
          isWithin(realPath(folderOf(path)), result_.folder))
        removeFile(path);
    }
  }

  void write() const {
    std::string manifest(kManifestStart);
    for (const auto* entries : {&files_, &links_}) {
      for (const auto& entry : *entries) manifest += entry.first + '\n';
    }
    makeFolders(result_.folder);
    writeAtomically(pathOf(kManifest), manifest);
    for (const auto& [name, text] : files_) {
      // A header that is written again would make every build start over.
      if (isFile(pathOf(name)) && readFile(pathOf(name)) == text) continue;
      makeFolders(std::string(folderOf(pathOf(name))));
      writeAtomically(pathOf(name), text,
                      name.starts_with("bin/") ? std::optional(kExecutable) : std::nullopt);
    }
    for (const auto& [name, target] : links_) {
      makeFolders(std::string(folderOf(pathOf(name))));
      std::error_code error;
      fs::create_symlink(target, pathOf(name), error);
      if (error) fail("cannot make this link: " + error.message(), pathOf(name));
    }
  }

  const ToolkitOptions& toolkit_;
  Profile profile_;
  nvcc::OptionTable table_;
  const Node& facts_;
  Toolchain toolchain_;
  std::string emulator_;
  std::map<std::string, std::string> files_;  // By their paths in the toolkit, as are the links.
  std::map<std::string, std::string> links_;
  ToolkitResult result_;
};

}  // namespace
}  // namespace driver

Result<ToolkitResult> writeToolkit(const Options& options, const ToolkitOptions& toolkit) {
  return guarded([&] {
    if (toolkit.folder.empty()) fail("name the folder to write");
    return driver::ToolkitWriter(options, toolkit).run();
  });
}

}  // namespace hipify
