#include "tree/checking/selection.h"

#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"
#include "tree/checking/git.h"

namespace hipify {

Selection::Selection(const CheckOptions& options, const Knowledge& knowledge) {
  if (options.staged && !options.since.empty()) fail("choose either --staged or --since");
  if (!options.staged && options.since.empty()) return;
  // Outputs may lie beside the root.
  std::string folder = knowledge.inputs().root;
  const std::string& output = options.translation.output;
  if (const std::string here = realPath(".");
      !output.empty() && isWithin(folder, here) && isWithin(realPath(output), here))
    folder = here;
  const Git git(folder);
  if (!options.staged) {
    changed_ = git.changedSince(options.since);
    return;
  }
  changed_.emplace();
  for (const auto& entry : git.staged()) changed_->insert(entry.first);
  Git::Objects differing = git.unstaged();
  std::erase_if(differing, [&](const auto& entry) { return !knowledge.isSource(entry.first); });
  fromIndex_ = git.read(differing);
}

bool Selection::exists(const std::string& path) const {
  return fromIndex_.contains(path) || isFile(path);
}

std::string Selection::read(const std::string& path) const {
  const auto staged = fromIndex_.find(path);
  if (staged == fromIndex_.end()) return readFile(path);
  if (staged->second.size() > kMaxSourceBytes)
    fail(cat("larger than the limit of ", kMaxSourceBytes >> 20, " MB"), path);
  return staged->second;
}

}  // namespace hipify
