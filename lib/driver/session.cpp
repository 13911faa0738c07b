#include "driver/session.h"

#include <llvm/ADT/STLExtras.h>

#include "profile/load.h"
#include "support/data/yaml.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/search/regex.h"
#include "support/text.h"
#include "tree/profile.h"

namespace hipify::driver {
namespace {

/// A build runs anywhere, so the search goes up from the source. It ends at a repository's top,
/// and passes over a stranger's file in a shared folder such as /tmp.
std::string configFolderAbove(const std::string& path) {
  const unsigned owner = inspect(path).owner;
  for (std::string folder = realPath(path); folder.size() > 1; folder = folderOf(folder)) {
    if (!isFolder(folder)) continue;
    const FileInfo config = inspect(joinPath(folder, kConfigName));
    if (config.kind == FileKind::Regular && config.owner == owner) return folder;
    if (isFolder(joinPath(folder, ".git"))) break;
  }
  return {};
}

Options projectOptions(const NvccOptions& given, const std::string& source) {
  std::string root = configFolderAbove(source);
  if (root.empty()) root = configFolderAbove(".");
  return {.target = given.target,
          .paths = {root.empty() ? "." : root},
          .architectures = given.architectures,
          .jobs = 1};
}

std::string firstSourceOf(const Words& arguments, const std::string& target) {
  const Words sources = Invocation(arguments, nvcc::OptionTable(target)).sources();
  return sources.empty() ? "." : sources[0];
}

/// One of GCC's flags that Clang lacks, if that is why it failed.
std::string refusedFlag(const ProgramRun& run) {
  static const RE2 kRefusal("error: .*unknown argument:? '(-[fm][^']+)'");
  std::string flag;
  return run.status != 0 && partialMatch(run.errors, kRefusal, &flag) ? flag : "";
}

}  // namespace

Session::Session(const Words& arguments, const NvccOptions& given)
    : options(given),
      project(projectOptions(given, firstSourceOf(arguments, given.target))),
      settings(loadSettings(project).settings),
      table(given.target, settings.roc),
      invocation(arguments, table),
      facts(table.targetFacts()["driver"]) {}

Options Session::optionsFor(const std::string& source) const {
  Options chosen = projectOptions(options, source);
  // Code for an older GPU runs on the usual one too, so only a newer one changes what code sees.
  const std::string config = configOf(chosen);
  if (invocation.lowestCapability * 10 > Settings().computeCapability() &&
      !(isFile(config) && readYaml(config).has("cuda-arch")))
    chosen.cudaArch = cat("sm_", invocation.lowestCapability);
  return chosen;
}

CompileFlags Session::flagsOfSettings(const Options& chosen) const {
  if (chosen.paths == project.paths) return withSettings({}, settings);
  return withSettings({}, loadSettings(chosen).settings);
}

Toolchain Session::toolchainFor(const Settings& loaded) const {
  return {loaded, {.compiler = options.compiler}};
}

ProgramRun Session::attempt(Words command) const {
  Words shown;
  for (const std::string& word : command) shown.push_back(shellWord(word));
  trace(join(shown, " "));
  if (isDryRun()) return {};
  ProgramRun result = runProgram(command);
  for (std::string flag = refusedFlag(result); !flag.empty() && std::erase(command, flag) != 0;
       flag = refusedFlag(result)) {
    warn(cat(fileNameOf(command[0]), " has no ", flag, ", so it is left out"));
    result = runProgram(command);
  }
  if (result.status < 0)
    result.errors += cat("hipify-nvcc: error: ", command[0], ": ", result.problem, '\n');
  return result;
}

void Session::expectSuccess(const ProgramRun& run) const {
  options.printOutput(run.output);
  options.printErrors(run.errors);
  if (run.status != 0) throw StepFailure{std::max(run.status, 1)};
}

void Session::warn(const std::string& message) const {
  if (!invocation.has("disable-warnings"))
    options.printErrors(cat("hipify-nvcc: warning: ", message, '\n'));
}

void Session::trace(const std::string& line) const {
  if (isTraced()) options.printErrors(cat("#$ ", line, '\n'));
}

std::string Session::temporaryPath(std::string_view name) const {
  return scratch_.path(cat(temporaries_++, '-', name));
}

std::string configOf(const Options& options) { return joinPath(options.paths[0], kConfigName); }

std::string shellWord(const std::string& word) {
  static const RE2 kPlain(R"([\w/.,:=+@%-]+)");
  return fullMatch(word, kPlain) ? word : cat('\'', replaceAll(word, "'", R"('\'')"), '\'');
}

bool isEmulator(const Toolchain& toolchain) {
  return fileNameOf(realPath(toolchain.compiler())) == "hipify-emulate";
}

Words libraryFolders(const Toolchain& toolchain, const Node& facts) {
  Words folders = toolchain.expand(facts["library-folders"]);
  llvm::erase_if(folders, [](const std::string& folder) { return !isFolder(folder); });
  return folders;
}

}  // namespace hipify::driver
