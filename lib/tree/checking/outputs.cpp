#include "tree/checking/outputs.h"

#include "support/failure.h"
#include "support/file_overlay.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"
#include "tree/checking/git.h"
#include "tree/state.h"

namespace hipify {
namespace {

/// Whether one is read from the index and one from the work tree. Git may convert their line ends.
bool isStagedApart(const std::string& source, const std::string& output) {
  const FileOverlay* index = FileOverlay::current();
  return index != nullptr &&
         index->inspect(source, true).has_value() != index->inspect(output, true).has_value();
}

}  // namespace

std::optional<Mismatch> compareOutput(const SourceFile& file, const Project& project,
                                      std::string_view translation, bool required) {
  const std::string output = joinPath(project.outputRoot, file.output);
  if (!isFile(output)) return required ? std::optional(Mismatch{file}) : std::nullopt;
  const std::string bytes = readFile(output, 2 * kMaxSourceBytes);
  const bool isSame = bytes == translation ||
                      (isStagedApart(file.source, output) &&
                       replaceAll(bytes, "\r\n", "\n") == replaceAll(translation, "\r\n", "\n"));
  return isSame ? std::nullopt : std::optional(Mismatch{file, hashOf(bytes)});
}

std::vector<Finding> checkOutputs(const std::vector<Mismatch>& mismatches, const Project& project,
                                  bool named) {
  if (mismatches.empty()) return {};
  std::optional<std::set<std::string>> tracked;  // Nothing, too, outside a repository.
  if (!named) failureOf([&] { tracked = Git(project.outputRoot).tracked(); });
  const State state(project.outputRoot);
  std::vector<Finding> findings;
  for (const auto& [file, hash] : mismatches) {
    const std::string output = joinPath(project.outputRoot, file.output);
    if (tracked && !tracked->contains(output)) continue;
    Finding finding{.path = output, .check = "stale-output", .subject = file.path};
    const auto record = state.records.find(file.output);
    if (!hash) {
      finding.path = file.source;
      finding.message = cat("its output, ", file.output, ", is missing; translate again");
    } else if (!record) {
      finding.message = cat("this is not what ", file.path,
                            " translates to: it is stale or was edited by hand; translate again");
    } else if (record->outputHash == *hash) {
      finding.message = cat("this is an older translation of ", file.path, "; translate again");
    } else {
      finding.check = "edited-output";
      finding.message = cat("this output was edited by hand; make the change in ", file.path,
                            " and translate again");
    }
    findings.push_back(std::move(finding));
  }
  return findings;
}

}  // namespace hipify
