#include "tree/tree_result.h"

#include <algorithm>

#include "findings/repeats.h"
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
                                               : tree.restore(record.output, record.isBuildProduct);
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
  const auto add = [&](const std::string& path, std::string message, Level level) {
    result.findings.push_back(findingOf({std::move(message), joinPath(tree.root(), path)}, level));
  };
  const auto others = [](size_t all) {
    return all == 1 ? "" : cat(" (and ", counted(all - 1, "other file"), ")");
  };
  const std::vector<OutputTree::Backup> backups = tree.backups();
  // A build that takes over from another tool may replace hundreds of its outputs.
  if (tree.policy().ownsOutputs && backups.size() > 1) {
    add(backups[0].path,
        cat(backups[0].reason, others(backups.size()), "; a copy is set aside in ",
            shortPath(tree.keptFolder(), here)),
        Level::Warning);
  } else {
    for (const auto& [path, copy, reason] : backups)
      add(path, cat(reason, "; a copy is set aside in ", shortPath(copy, here)), Level::Warning);
  }
  if (const std::vector<std::string>& left = tree.leftAlone(); !left.empty())
    add(left[0], cat("not written by hipify-cpp", others(left.size()), ", so not removed"),
        Level::Note);
  mergeRepeatsInRun(result.findings);
  for (Finding& finding : result.findings) finding.path = shortPath(finding.path, here);
}

}  // namespace hipify
