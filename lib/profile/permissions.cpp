#include "profile/permissions.h"

#include "profile/documents.h"
#include "profile/setting_table.h"
#include "support/files.h"
#include "support/paths.h"

namespace hipify {
namespace {

constexpr const char* kAdvice =
    "; a hipify-cpp.yaml that was only found is held to the paths on the command line, so add the "
    "folder with -I, or trust the file with --project";

/// Every file and folder that the user has named.
std::vector<std::string> readableRoots(const Options& options, const Node& named,
                                       const Inputs& inputs) {
  std::vector<std::string> roots = {inputs.root, inputs.checkout};
  const auto add = [&](const Node& paths, std::string_view folder) {
    for (const std::string& path : paths.texts()) {
      if (!path.empty() && !path.starts_with('$')) roots.push_back(joinPath(folder, path));
    }
  };
  for (const std::string& key : pathSettingsOf(named)) add(named[key], "");
  for (const Node& paths : {named["custom-map"], named["default-output"], Node(options.output)})
    add(paths, "");
  for (const char* key : {"header-include-dirs", "extra-files"}) add(named[key], inputs.root);
  if (named["sources"].isList()) {
    for (const Node& group : named["sources"].items()) {
      if (group.isMap()) add(group["root"], "");
    }
  }
  // The files of options that a database names lie beside it.
  if (isFile(options.compileCommands))
    roots.emplace_back(folderOf(realPath(options.compileCommands)));
  if (outputNamesFile(options)) roots.push_back(joinPath(folderOf(options.output), "."));
  return roots;
}

}  // namespace

Permissions permissionsFor(const Options& options, const Node& named, const Inputs& inputs,
                           const std::string& foundIn) {
  const auto setting = [&](const char* key) { return expandSetting(named, key); };
  Permissions permissions;
  permissions.changesSources =
      setting("in-place").flag() || setting("output-place").text() == "beside";
  const bool namesPatches = !setting("patches").isNull();
  permissions.appliesPatches = permissions.changesSources || namesPatches;
  permissions.ownsOutputs = setting("owns-outputs").flag();
  permissions.overwritesFiles = options.force || permissions.ownsOutputs;

  const std::string output =
      options.output.empty() ? setting("default-output").text() : options.output;
  std::vector<std::string> writable;
  if (!output.empty()) writable.push_back(output);
  if (outputNamesFile(options)) writable.push_back(joinPath(folderOf(output), "."));
  if (options.output.empty() ? output.empty() || permissions.appliesPatches : namesPatches)
    writable.push_back(inputs.root);
  // A found profile may extend one that writes beside the sources, from the project's top.
  if (output.empty() && !foundIn.empty()) writable.push_back(foundIn);

  if (foundIn.empty()) {
    permissions.files = {std::nullopt, writable, ""};
  } else {
    std::vector<std::string> readable = readableRoots(options, named, inputs);
    readable.push_back(foundIn);
    permissions.files = {readable, writable, kAdvice};
  }
  if (options.dryRun) permissions.files = permissions.files.readOnly();
  return permissions;
}

}  // namespace hipify
