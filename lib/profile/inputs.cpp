#include "profile/inputs.h"

#include <algorithm>

#include "profile/documents.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

bool holdsAny(std::string_view folder, const std::vector<std::string>& markers) {
  return std::ranges::any_of(
      markers, [&](const std::string& marker) { return isFile(joinPath(folder, marker)); });
}

/// The nearest folder, from `folder` upwards, that holds a marker; `folder` if none does.
std::string markedAncestor(const std::string& folder, const std::vector<std::string>& markers) {
  for (std::string_view ancestor = folder; ancestor != "/"; ancestor = folderOf(ancestor)) {
    if (holdsAny(ancestor, markers)) return std::string(ancestor);
  }
  return folder;
}

}  // namespace

bool hasSourceExtension(std::string_view path) {
  const Node generic = builtInDocument("parts/generic", "").value();
  return std::ranges::count(generic["settings"]["extensions"].texts(),
                            lowerCase(extensionOf(path))) > 0;
}

bool outputNamesFile(const Options& options) {
  return options.paths.size() == 1 && !isFolder(options.paths[0]) &&
         hasSourceExtension(options.output) && !isFolder(options.output);
}

Inputs locateInputs(const Options& options, const Node& settings) {
  std::vector<std::string> paths = options.paths;
  if (paths.empty()) {
    const std::string fromVariable = environmentVariable(settings["root-variable"].text());
    paths.push_back(fromVariable.empty() ? "." : fromVariable);
  }
  Inputs inputs;
  for (const std::string& path : paths) {
    const FileKind kind = inspect(path).kind;
    if (kind == FileKind::Missing) fail("no such file or folder", path);
    const bool isFolder = kind == FileKind::Folder;
    const std::string folder = realPath(isFolder ? path : joinPath(folderOf(path), "."));
    (isFolder ? inputs.folders : inputs.files)
        .push_back(isFolder ? folder : joinPath(folder, fileNameOf(path)));
    if (inputs.root.empty()) inputs.root = folder;
    while (!isWithin(folder, inputs.root)) inputs.root = std::string(folderOf(inputs.root));
  }
  const std::vector<std::string> markers = settings["root-marker"].texts();
  if (!options.paths.empty()) inputs.root = markedAncestor(inputs.root, markers);

  // Named files keep their paths relative to a project directory that holds them.
  if (!options.projectDirectory.empty() && inputs.folders.empty()) {
    const std::string project = realPath(options.projectDirectory);
    const auto isInside = [&](const std::string& file) { return isWithin(file, project); };
    if (std::ranges::all_of(inputs.files, isInside)) inputs.root = project;
  }

  if (std::ranges::find(inputs.folders, inputs.root) != inputs.folders.end()) {
    inputs.files.clear();
    inputs.folders.clear();
  }
  for (auto* named : {&inputs.files, &inputs.folders}) {
    for (std::string& path : *named) path = relativePath(path, inputs.root);
    std::ranges::sort(*named);
    named->erase(std::unique(named->begin(), named->end()), named->end());
  }

  inputs.checkout = inputs.root;
  if (!options.projectDirectory.empty()) {
    if (!isFolder(options.projectDirectory)) fail("no such folder", options.projectDirectory);
    inputs.root = realPath(options.projectDirectory);
    if (!holdsAny(inputs.checkout, markers)) inputs.checkout = inputs.root;
  }
  return inputs;
}

}  // namespace hipify
