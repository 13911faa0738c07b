// The arguments of hipify(), in terms of the engine's.

#include <algorithm>

#include "hipify/extension.h"
#include "support/data/yaml.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

const std::string& outputDirectoryOf(const HipifyCall& call) {
  return call.outputDirectory.empty() ? call.projectDirectory : call.outputDirectory;
}

/// Paths and globs in the project, or in its copy, become relative: they then serve for both.
class Rebaser {
 public:
  explicit Rebaser(const HipifyCall& call) {
    for (const std::string& folder : {outputDirectoryOf(call), call.projectDirectory})
      roots_.insert(roots_.end(), {absolutePath(folder), realPath(folder)});
    spelledProject_ = normalPath(call.projectDirectory);
    // Of two nested roots, the inner one decides.
    std::ranges::stable_sort(roots_, std::greater(), &std::string::size);
  }

  std::string path(const std::string& given) const {
    std::string normal = normalPath(given);
    for (const std::string& root : roots_) {
      if (normal.starts_with('/') && isWithin(normal, root)) return relativePath(normal, root);
    }
    return normal;
  }

  std::vector<std::string> paths(std::vector<std::string> given) const {
    for (std::string& each : given) each = path(each);
    return given;
  }

  std::vector<std::string> globs(const std::vector<std::string>& given) const {
    std::vector<std::string> rebased;
    for (std::string glob : paths(given)) {
      if (!spelledProject_.empty() && isWithin(glob, spelledProject_))
        glob = relativePath(glob, spelledProject_);
      if (glob.starts_with("*/")) rebased.push_back(glob.substr(2));
      const bool coversRoot = glob.starts_with('/') && glob.ends_with('*') &&
                              roots_.back().starts_with(glob.substr(0, glob.size() - 1));
      rebased.push_back(coversRoot ? "*" : glob);
    }
    return rebased;
  }

 private:
  std::vector<std::string> roots_;
  std::string spelledProject_;
};

HipifyCall callOf(const Node& config, std::string_view folder) {
  const auto optionalList = [&](const char* key) {
    return config[key].isNull() ? std::nullopt : std::optional(config[key].texts());
  };
  const auto resolve = [&](const Node& name) {
    return name.isNull() ? "" : joinPath(folder, name.text().empty() ? "." : name.text());
  };
  return {.projectDirectory = resolve(config.required("project_directory")),
          .outputDirectory = resolve(config["output_directory"]),
          .includes = optionalList("includes").value_or(HipifyCall().includes),
          .ignores = config["ignores"].texts(),
          .headerIncludeDirs = config["header_include_dirs"].texts(),
          .extraFiles = config["extra_files"].texts(),
          .extensions = optionalList("extensions"),
          .headerExtensions = optionalList("header_extensions"),
          .customMap = config["custom_map_json"].text(),
          .extraFilesOnly = config["hipify_extra_files_only"].flag(),
          .isExtension = config["is_pytorch_extension"].flag(true),
          .outOfPlaceOnly = config["out_of_place_only"].flag(),
          .keepsLaunches = config["hip_clang_launch"].flag()};
}

}  // namespace

Result<HipifyCall> readHipifyConfig(const std::string& path) {
  // JSON is YAML, and this way errors name their line.
  return guarded([&] { return callOf(readYaml(path), folderOf(path)); });
}

Options withHipifyCall(Options options, const HipifyCall& call) {
  const Rebaser rebase(call);
  if (options.target.empty()) options.target = "rocm";
  if (options.project.empty())
    options.project = call.isExtension ? "torch-extension" : "parts/pytorch-call";
  options.projectDirectory = call.projectDirectory;
  options.output = outputDirectoryOf(call);
  options.outOfPlaceOnly = call.outOfPlaceOnly;
  if (call.keepsLaunches) options.launch = LaunchStyle::Keep;
  if (!call.customMap.empty()) options.settings["custom-map"] = call.customMap;
  if (call.extraFilesOnly || call.includes.empty()) options.settings["extra-files-only"] = "true";

  auto& lists = options.listSettings;
  // An extension's includes also say which headers follow its extra files.
  if (call.isExtension || !call.extraFilesOnly)
    lists["call-includes"] = rebase.globs(call.includes);
  lists["call-ignores"] = rebase.globs(call.ignores);
  lists["header-include-dirs"] = rebase.paths(call.headerIncludeDirs);
  lists["extra-files"] = rebase.paths(call.extraFiles);
  // An empty list stands for the default, so a call for no extensions gets one that no file has.
  const auto setExtensions = [&](const char* key, const auto& extensions) {
    if (extensions) lists[key] = extensions->empty() ? std::vector<std::string>{"/"} : *extensions;
  };
  setExtensions("call-extensions", call.extensions);
  setExtensions("call-header-extensions", call.headerExtensions);
  return options;
}

}  // namespace hipify
