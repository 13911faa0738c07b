// What became of each source, as hipify_torch writes it down.

#include <map>

#include "hipify/extension.h"
#include "support/data/json.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "tree/named_file.h"

namespace hipify {
namespace {

const char* statusOf(const FileResult& file, const HipifyCall& call) {
  if (file.status == FileStatus::Written || file.status == FileStatus::Restored) return "[ok]";
  if (file.status == FileStatus::Failed) return "[failed]";
  if (file.status == FileStatus::Skipped) return "[ignored, input is hipified output]";
  return file.status == FileStatus::Unchanged && call.isExtension ? "[skipped, no changes]"
                                                                  : "[skipped, already hipified]";
}

/// Of any release of hipify_torch: a JSON object whose keys are absolute paths.
bool isResultFile(std::string_view content) {
  const auto json = guarded([&] { return parseJson(content, ""); });
  const llvm::json::Object* files = json ? json->getAsObject() : nullptr;
  return files != nullptr && llvm::all_of(*files, [](const auto& file) {
           return llvm::StringRef(file.first).starts_with("/");
         });
}

}  // namespace

std::string toResultFile(const TreeResult& result, const HipifyCall& call) {
  // Callers look for the paths that they spelled, which may lead through links.
  const std::string spelled =
      absolutePath(call.outputDirectory.empty() ? call.projectDirectory : call.outputDirectory);
  const std::string& root = realPath(spelled) == result.root ? spelled : result.root;
  const auto absolute = [&](const std::string& path) {
    return path.starts_with("../") ? normalPath(joinPath(result.root, path)) : joinPath(root, path);
  };
  std::map<std::string, const FileResult*> files;
  for (const FileResult& file : result.files) {
    if (!file.source.empty() && file.status != FileStatus::Removed)
      files[absolute(file.source)] = &file;
  }
  for (const std::string& extra : call.extraFiles) {
    const std::string path = normalPath(joinPath(root, extra));
    const std::string real = joinPath(realPath(folderOf(path)), fileNameOf(path));
    const auto found = files.find(absolute(relativePath(real, result.root)));
    if (found != files.end()) files.emplace(path, found->second);
  }

  const auto write = [&](llvm::json::OStream& json) {
    for (const auto& entry : files) {
      const FileResult& file = *entry.second;
      const bool hasOutput =
          file.status != FileStatus::Skipped && file.status != FileStatus::Failed;
      json.attributeObject(jsonText(entry.first), [&] {
        json.attribute("hipified_path",
                       hasOutput ? llvm::json::Value(jsonText(absolute(file.output))) : nullptr);
        json.attribute("status", statusOf(file, call));
      });
    }
  };
  return jsonDocument(write, /*indent=*/0);
}

std::optional<Error> writeResultFile(const std::string& path, const TreeResult& result,
                                     const HipifyCall& call) {
  return failureOf(
      [&] { writeNamedFile(path, toResultFile(result, call), "a result file", isResultFile); });
}

}  // namespace hipify
