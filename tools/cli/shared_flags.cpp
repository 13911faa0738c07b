#include "shared_flags.h"

#include <algorithm>
#include <cstdlib>
#include <sstream>

namespace hipify::cli {

void SharedFlags::addTables(Command& command) {
  command.option("--target", options_.target, "NAME", "rocm or musa");
  command.option("--project", options_.project, "NAME|FILE",
                 "generic (default), pytorch, torch-extension, bladedisc or a profile file");
  command.heading("Tables");
  command.option("--mapping", options_.mappingFiles, "FILE",
                 "A further table, over the built-in ones");
  command.option("--rocm-version", options_.release, "X.Y",
                 "The release to port to (default: the installed one, else the newest)");
  command.flag("--roc", options_.roc,
               "Use rocBLAS, rocSPARSE and their kin in place of the hip wrappers");
  command.flag("--reverse", options_.reverse, "Translate MUSA back to CUDA");
  command.heading("Options");
}

void SharedFlags::addAll(Command& command) {
  command.option("PATH", options_.paths, "", "A root folder (default: .) or files",
                 /*greedy=*/true);
  addTables(command);
  command.option("-j,--jobs", options_.jobs, "N", "Threads (default: MAX_JOBS, else every core)");
  command.flag("-q,--quiet", quiet, "Print errors only");
  command.flag("-v,--verbose", verbose, "Print more");

  command.heading("Sources");
  command.option("--include", options_.include, "GLOB", "Take only these files");
  command.option("--ignore", options_.ignore, "GLOB", "Leave these files out");
  command.option("-I", options_.includeDirs, "DIR", "Search this folder for includes");
  command.option("-D", options_.defines, "NAME[=VALUE]", "Define a macro");
  command.option("-p", options_.compileCommands, "PATH", "compile_commands.json, or its folder");
  command.option("--cuda-path", options_.cudaPath, "DIR", "A CUDA toolkit for the AST pass");

  command.heading("Rewrites");
  command.option("--arch", architectures_, "LIST",
                 "The GPUs to port to, such as gfx90a,gfx1010 or mp_22");
  command.choice("--launch", launch_, {"keep", "macro"},
                 "Keep <<< >>>, or write hipLaunchKernelGGL");
  command.flag("--comments", options_.comments, "Rename in comments too");
  command.flag("--strings", options_.strings,
               "Rename in strings too, for kernels compiled at run time");
  command.flag("--keep-names", options_.keepNames, "Keep the extensions of files");
  command.flag("--build-files", options_.buildFiles, "Translate CMake files too");
  command.flag("--static-casts", options_.staticCasts,
               "Cast launch arguments to the kernel's parameter types");
  command.flag("--ast", options_.ast, "Add the fixes that need types or scopes");
  command.option("--set", settings_, "NAME=VALUE", "Change a setting of the profile");

  command.heading("PyTorch");
  command.option("--torch", options_.torch, "DIR", "An installed torch folder");
  command.option("--torch-musa", options_.torchMusa, "DIR", "A torch_musa checkout");
  command.option("--patches", options_.patches, "DIR", "Apply this folder's patches first");
  command.option("--project-directory", options_.projectDirectory, "DIR",
                 "The tree to translate, if not the one that holds the script");
  command.option("--extra-include-dir", options_.extraIncludeDirs, "DIR...",
                 "Further folders to translate", /*greedy=*/true);
  command.flag("--out-of-place-only", options_.outOfPlaceOnly, "Change no file in place");
  command.heading("Options");
}

Options SharedFlags::options() const {
  Options options = options_;
  if (!launch_.empty())
    options.launch = launch_ == "macro" ? LaunchStyle::Macro : LaunchStyle::Keep;
  if (const char* jobs = std::getenv("MAX_JOBS"); jobs != nullptr && options.jobs == 0) {
    options.jobs = std::clamp(std::strtol(jobs, nullptr, 10), 0L, 4096L);
  }
  for (std::string list : architectures_) {
    std::ranges::replace(list, ';', ',');
    std::istringstream names(list);
    for (std::string name; std::getline(names, name, ',');) {
      if (!name.empty()) options.architectures.push_back(name);
    }
  }
  for (const std::string& setting : settings_) {
    const size_t equals = setting.find('=');
    options.settings[setting.substr(0, equals)] =
        equals == std::string::npos ? "true" : setting.substr(equals + 1);
  }
  return options;
}

}  // namespace hipify::cli
