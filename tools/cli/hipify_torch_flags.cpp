#include "hipify_torch_flags.h"

#include <filesystem>
#include <sstream>
#include <utility>

namespace hipify::cli {
namespace {

constexpr const char* kDefaultResultFile = "hipify_output_dict_dump.txt";
constexpr const char* kDefaultCustomMap = "custom_hipify_mappings.json";

/// `[a;b]`, as CMake passes a list, or `a;b`.
std::vector<std::string> splitList(const std::string& list) {
  const bool isBracketed = list.starts_with('[') && list.ends_with(']');
  std::istringstream stream(isBracketed ? list.substr(1, list.size() - 2) : list);
  std::vector<std::string> items;
  for (std::string item; std::getline(stream, item, ';');) {
    if (!item.empty()) items.push_back(item);
  }
  return items;
}

std::string findCustomMap(const std::filesystem::path& project) {
  for (const auto& path : {std::filesystem::path(kDefaultCustomMap), project / kDefaultCustomMap}) {
    if (std::filesystem::is_regular_file(path)) return path;
  }
  return {};
}

}  // namespace

void HipifyTorchFlags::add(Command& command) {
  command.heading("As for hipify_torch");
  command.option("--config-json", config_, "FILE", "The arguments of hipify(), as JSON");
  command.option("--includes", includes_, "GLOBS", "Take only these files: a list such as [a;b]");
  command.option("--ignores", ignores_, "GLOBS", "Leave these files out");
  command.option("--header-include-dirs", headerIncludeDirs_, "DIRS",
                 "Search these folders for includes");
  command.option("--custom-map-json", customMap_, "FILE", "Replace these texts before all others");
  command.option("--dump-dict-file", resultFile_, "FILE", "Write each source's output here");
  command.flag("--list-files-only", listsOnly_, "List the files, and write nothing");
  command.flag("--v2", v2_, "Without --torch: use the names of PyTorch's hipify 2");
  command.heading("Options");
}

HipifyCall HipifyTorchFlags::callOf(const Options& options) const {
  HipifyCall call{.projectDirectory = options.projectDirectory,
                  .outputDirectory = options.output,
                  .ignores = splitList(ignores_),
                  .headerIncludeDirs = splitList(headerIncludeDirs_),
                  .customMap = customMap_,
                  .outOfPlaceOnly = options.outOfPlaceOnly};
  if (call.projectDirectory.empty())
    call.projectDirectory = options.paths.empty() ? "." : options.paths[0];
  if (!includes_.empty()) call.includes = splitList(includes_);
  return call;
}

std::optional<Error> HipifyTorchFlags::apply(Options& options) {
  const bool selectsFiles = !(config_ + includes_ + ignores_ + headerIncludeDirs_).empty();
  const bool isUsed = selectsFiles || !(customMap_ + resultFile_).empty() || v2_ || listsOnly_;
  const bool namesOnlyFolders =
      !options.projectDirectory.empty() && options.project.empty() && options.target.empty();
  if (!isUsed && !namesOnlyFolders && options.project != "torch-extension") return std::nullopt;
  options.dryRun |= listsOnly_;
  if (v2_) options.settings["v2"] = "true";
  const auto call = config_.empty() ? callOf(options) : readHipifyConfig(config_);
  if (!call) return call.error();
  call_ = *call;
  if (call_.customMap.empty() && call_.isExtension)
    call_.customMap = findCustomMap(call_.projectDirectory);

  const bool namesProject = !config_.empty() || !options.projectDirectory.empty();
  if (resultFile_.empty() && namesProject && !options.dryRun) resultFile_ = kDefaultResultFile;
  if (namesProject || selectsFiles) {
    if (options.paths.size() > (namesProject ? 0 : 1))
      return Error{"name one project directory, and no other paths"};
    options.paths.clear();
    options = withHipifyCall(std::move(options), call_);
    return std::nullopt;
  }
  if (options.project.empty()) options.project = "torch-extension";
  if (options.target.empty()) options.target = "rocm";
  if (!call_.customMap.empty()) options.settings["custom-map"] = call_.customMap;
  return std::nullopt;
}

void HipifyTorchFlags::warnOfUnusedFlags(const SharedFlags& shared, const Options& options) const {
  shared.warnUnusedIf(v2_ && !options.torch.empty(), "--v2", "with --torch, whose names are used");
  if (config_.empty()) return;
  const std::pair<const char*, bool> replacedByConfig[] = {
      {"--project-directory", !options.projectDirectory.empty()},
      {"--output", !options.output.empty()},
      {"--includes", !splitList(includes_).empty()},
      {"--ignores", !splitList(ignores_).empty()},
      {"--header-include-dirs", !splitList(headerIncludeDirs_).empty()},
      {"--custom-map-json", !customMap_.empty()},
      {"--out-of-place-only", options.outOfPlaceOnly}};
  for (const auto& [flag, isGiven] : replacedByConfig)
    shared.warnUnusedIf(isGiven, flag, "with --config-json");
}

std::optional<Error> HipifyTorchFlags::finish(const TreeResult& result) const {
  return resultFile_.empty() ? std::nullopt : writeResultFile(resultFile_, result, call_);
}

}  // namespace hipify::cli
