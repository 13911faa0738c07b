#include "tree/tree_result.h"

#include <algorithm>

#include "support/failure.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {

size_t TreeResult::count(FileStatus status) const {
  return std::ranges::count(files, status, &FileResult::status);
}

Finding findingOf(const Error& error, Level level) {
  return {.path = error.path,
          .line = error.line,
          .level = level,
          .check = "file",
          .message = error.message};
}

bool undo(const Record& record, OutputTree& tree, TreeResult& result, Level levelIfRefused) {
  if (record.kind == Record::Kind::Skipped) return true;
  const auto status = guarded([&] {
    return record.kind == Record::Kind::Output ? tree.removeOutput(record)
                                               : tree.restore(record.output);
  });
  FileResult file{"", record.output, status ? *status : FileStatus::Failed};
  if (!record.source.empty())
    file.source = relativePath(normalPath(joinPath(tree.root(), record.source)), result.root);
  if (!status) result.findings.push_back(findingOf(status.error(), levelIfRefused));
  if (status ? *status != FileStatus::Unchanged : levelIfRefused == Level::Error)
    result.files.push_back(std::move(file));
  return bool(status);
}

void finishResult(const OutputTree& tree, TreeResult& result) {
  const std::string here = realPath(".");
  if (const std::vector<std::string> displaced = tree.displaced(); !displaced.empty()) {
    const std::string others =
        displaced.size() == 1 ? ""
                              : cat(" (and ", counted(displaced.size() - 1, "other file"), ")");
    result.findings.push_back(
        findingOf({cat("edited, or written by another tool", others, "; a copy is set aside in ",
                       shortPath(tree.keptFolder(), here)),
                   joinPath(tree.root(), displaced[0])},
                  Level::Warning));
  }
  for (Finding& finding : result.findings) finding.path = shortPath(finding.path, here);
}

}  // namespace hipify
