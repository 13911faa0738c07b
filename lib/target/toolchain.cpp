#include "target/toolchain.h"

#include <algorithm>

#include <dlfcn.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/private_llvm.h"
#include "support/programs.h"
#include "support/text.h"

namespace hipify {
namespace {

/// Where tools/scripts/get-test-input keeps what `./dev` fetches.
std::string fetchedFolder() {
  if (std::string inputs = environmentVariable("HIPIFY_INPUTS"); !inputs.empty()) return inputs;
  llvm::SmallString<128> cache;
  llvm::sys::path::cache_directory(cache);
  return cat(cache.str().str(), "/hipify-cpp/inputs");
}

std::vector<std::string> foldersOf(const Node& list, const std::string& root = {}) {
  std::vector<std::string> folders = list.texts();
  for (std::string& folder : folders)
    folder = replaceAll(replaceAll(folder, "{fetched}", fetchedFolder()), "{root}", root);
  return folders;
}

std::string firstThatHolds(const std::vector<std::string>& folders, const std::string& file) {
  const auto found = std::ranges::find_if(
      folders, [&](const std::string& folder) { return isFile(joinPath(folder, file)); });
  return found == folders.end() ? "" : *found;
}

// A variable that names the wrong folder is an error: another release would answer for it.
std::string rootFromEnvironment(const Node& settings) {
  const std::string& header = settings.required("header").text();
  for (const std::string& variable : settings["root-variables"].texts()) {
    const std::string root = environmentVariable(variable);
    if (root.empty()) continue;
    if (isFile(joinPath(root, header))) return absolutePath(root);
    fail(
        cat(variable, " is ", root, ", which holds no ", header, ". ", settings["install"].text()));
  }
  return {};
}

std::string findCompiler(const Node& settings, const std::string& root) {
  std::vector<std::string> candidates;
  const auto addFrom = [&](const std::string& folder) {
    for (const std::string& program : settings["compilers-in-root"].texts()) {
      candidates.push_back(joinPath(folder, program));
    }
  };
  if (!root.empty()) addFrom(root);
  for (const std::string& name : settings["compilers"].texts()) candidates.push_back(name);
  for (const std::string& folder : foldersOf(settings["roots"])) addFrom(folder);
  for (const std::string& name : settings["fallback-compilers"].texts()) {
    if (!kPrivateLlvm.empty()) candidates.push_back(cat(kPrivateLlvm, "/bin/", name));
    candidates.push_back(name);
  }
  for (const std::string& candidate : candidates) {
    if (std::string found = findProgram(candidate); !found.empty()) return found;
  }
  return {};
}

// The installation that the compiler belongs to, else one at a usual place.
std::string findRoot(const Node& settings, const std::string& compiler) {
  std::vector<std::string> candidates;
  const std::string program = compiler.empty() ? "" : realPath(compiler);
  for (std::string_view folder = folderOf(program); folder.size() > 1; folder = folderOf(folder)) {
    // Every distribution's compiler lies below this one, whose headers may be old.
    if (folder != "/usr") candidates.emplace_back(folder);
  }
  llvm::append_range(candidates, foldersOf(settings["roots"]));
  return firstThatHolds(candidates, settings["header"].text());
}

/// Empty leaves the search to the compiler, which also reads the variable.
std::string findDeviceLibraries(const Node& search, const std::string& root) {
  search.allowKeys({"variable", "file", "folders"});
  if (search.isNull() || !environmentVariable(search["variable"].text()).empty()) return {};
  return firstThatHolds(foldersOf(search["folders"], root), search["file"].text());
}

}  // namespace

std::string findCompanion(const std::string& name) {
  std::string beside = joinPath(folderOf(llvm::sys::fs::getMainExecutable("", nullptr)), name);
  if (isFile(beside)) return beside;
  // A program that links the shared library may lie anywhere.
  Dl_info library{};
  if (dladdr(reinterpret_cast<void*>(&findCompanion), &library) != 0) {
    std::string installed = cat(folderOf(realPath(library.dli_fname)), "/hipify-cpp/", name);
    if (isFile(installed)) return installed;
  }
  return findProgram(name);
}

Toolchain::Toolchain(const Settings& settings, Choice choice)
    : settings_(toolchainSettings(settings)), choice_(std::move(choice)) {
  if (settings_.isNull()) fail("this profile has no 'verify' section, which names the compiler");
  settings_.allowKeys({"root-variables", "roots", "header", "compilers-in-root", "compilers",
                       "fallback-compilers", "device-libraries", "install", "own-faults",
                       "architectures", "standard", "defines", "project-defines", "python-packages",
                       "flags", "plain-flags", "languages", "shortcuts"});
  if (settings_.required("languages").items().empty()) settings_.fail("'languages' is empty");
  for (const Node& language : settings_["languages"].items()) {
    language.allowKeys({"extensions", "flags", "syntax-flags", "object-flags", "sides", "is-c"});
  }
  root_ = rootFromEnvironment(settings_);
  const std::string& named = choice_.compiler;
  compiler_ = named.empty() ? findCompiler(settings_, root_) : findProgram(named);
  if (compiler_.empty() && named.starts_with("hipify-")) compiler_ = findCompanion(named);
  if (compiler_.empty() && choice_.use != Use::Parse) {
    fail(named.empty() ? cat("no compiler found. ", installAdvice())
                       : cat("cannot run the compiler '", named, "'"));
  }
  if (root_.empty()) root_ = findRoot(settings_, compiler_);
  // A compiler that the user names may know where its headers are.
  if (root_.empty() && named.empty())
    fail(cat("cannot find ", settings_["header"].text(), ". ", installAdvice()));
  if (choice_.use == Use::Objects)
    deviceLibraries_ = findDeviceLibraries(settings_["device-libraries"], root_);
  if (choice_.architectures.empty()) choice_.architectures = settings.architectures;
  if (choice_.architectures.empty()) choice_.architectures = settings_["architectures"].texts();
}

const Node* Toolchain::languageOf(std::string_view output, bool hasKernels) const {
  for (const Node& language : settings_["languages"].items()) {
    for (const std::string& extension : language["extensions"].texts()) {
      if (output.ends_with(extension)) return hasKernels ? &deviceLanguage() : &language;
    }
  }
  return nullptr;
}

void Toolchain::append(const Node& flags, std::vector<std::string>& command) const {
  for (const std::string& flag : flags.texts()) {
    if (contains(flag, "{architecture}")) {
      for (const std::string& name : architectures()) {
        command.push_back(replaceAll(flag, "{architecture}", name));
      }
    } else if (contains(flag, "{device-libraries}")) {
      if (!deviceLibraries_.empty())
        command.push_back(replaceAll(flag, "{device-libraries}", deviceLibraries_));
    } else if (!contains(flag, "{root}")) {
      command.push_back(flag);
    } else if (!root_.empty() && realPath(root_) != "/usr") {
      // The compiler searches /usr anyway, and naming it breaks libstdc++'s #include_next.
      command.push_back(replaceAll(flag, "{root}", root_));
    }
  }
}

std::vector<std::string> Toolchain::flags(const Node& language, const PortFlags& port,
                                          CompileFlags project) const {
  std::vector<std::string> words;
  append(language["flags"], words);
  append(settings_["flags"], words);
  append(language[choice_.use == Use::Objects ? "object-flags" : "syntax-flags"], words);
  for (const std::string& define : port.defines()) words.push_back("-D" + define);
  const bool isC = language["is-c"].flag();
  if (isC == contains(project.standard, "++")) project.standard.clear();
  if (!isC) project.standard = port.standard(project.standard);
  llvm::append_range(project.systemIncludeDirs, port.includeDirs());
  llvm::append_range(words, project.arguments());
  return words;
}

void Toolchain::refuseIfOwnFault(const std::string& error) const {
  for (const Node& fault : settings_["own-faults"].items()) {
    fault.allowKeys({"says", "advice"});
    if (!containsAny(error, fault.required("says").texts())) continue;
    fail(cat(compiler_, " cannot compile for this target: ", error, ". ",
             fault.has("advice") ? fault["advice"].text() : installAdvice()));
  }
}

}  // namespace hipify
