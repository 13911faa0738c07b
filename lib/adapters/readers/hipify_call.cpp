// The rules of the torch that `--torch` names, and the files that a call of hipify() names.

#include "adapters/pytorch/hipify_module.h"
#include "adapters/reader.h"
#include "adapters/table_formats.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"

namespace hipify {
namespace {

std::string findModule(const std::string& torch) {
  for (const char* below : {"utils/hipify", "torch/utils/hipify", ""}) {
    std::string folder = joinPath(torch, below);
    if (isFile(joinPath(folder, "hipify_python.py"))) return folder;
  }
  fail("not a torch folder: it has no utils/hipify/hipify_python.py", torch);
}

/// For the AST pass, which also needs torch's own headers.
Node foldersToParseWith(const std::vector<std::string>& searched, const ReaderInput& input) {
  Node folders = Node::list();
  for (const std::string& folder : searched) folders.add(joinPath(input.root, folder));
  for (const char* below : {"include", "include/torch/csrc/api/include"}) {
    const std::string folder = joinPath(input.settings["torch"].text(), below);
    if (!input.settings["torch"].isNull() && isFolder(folder)) folders.add(folder);
  }
  return folders;
}

void addSearchFolders(Node& settings, const ReaderInput& input) {
  std::vector<std::string> folders = input.settings["header-include-dirs"].texts();
  for (const std::string& folder : input.settings["include-dirs"].texts()) {
    const std::string real = realPath(folder);
    folders.push_back(isWithin(real, input.root) ? relativePath(real, input.root) : real);
  }
  settings.set("search-folders", folders);
  settings.set("include-dirs", foldersToParseWith(folders, input));
  for (std::string& folder : folders) {
    folder = normalPath(folder);
    if (!folder.empty()) folder += '/';
  }
  settings.set("header-folders", folders);
}

}  // namespace

Node readHipifyCall(const ReaderInput& input) {
  const WatchedSettings& given = input.settings;
  Node settings = Node::map();
  if (!given["torch"].isNull() || given["tables"].items().empty()) {
    const std::string& torch = given["torch"].isNull() ? input.root : given["torch"].text();
    settings = readHipifyModule(findModule(torch), input);
    settings.set("tables", Node::list());
    settings.set("built-in-texts", Node::list());
  }
  const auto setIfGiven = [&](const char* key, const char* from) {
    if (!given[from].texts().empty()) settings.set(key, given[from]);
  };
  setIfGiven("extensions", "call-extensions");
  setIfGiven("header-extensions", "call-header-extensions");
  setIfGiven("script-includes", "call-includes");
  setIfGiven("script-ignores", "call-ignores");
  if (!given["custom-map"].isNull())
    settings.set("custom-names", readJsonMap(given["custom-map"].text()));
  if (given["launch"].isNull()) settings.set("launch", "macro");
  addSearchFolders(settings, input);
  return settings;
}

}  // namespace hipify
