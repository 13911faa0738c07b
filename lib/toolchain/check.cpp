// The public entries of `check`. They lie here because it may run the compiler.

#include "hipify/check.h"

#include "support/file_overlay.h"
#include "support/files.h"
#include "tree/checking/check_tree.h"

namespace hipify {

Result<CheckResult> checkTree(const CheckOptions& options, const Observer& observer) {
  return checkTargets(options, observer, verifyTree);
}

Result<CheckResult> checkBuffer(std::string_view text, const std::string& path,
                                const CheckOptions& options) {
  if (!options.translation.paths.empty() || options.staged || !options.since.empty())
    return Error{"a buffer is checked alone, without paths, --staged or --since"};
  if (path.empty() || isFolder(path))
    return Error{"a buffer needs a file's name, not a folder's", path};
  FileOverlay buffer;
  buffer.replace(realPath(path), [text] { return std::string(text); });
  const OverlayScope scope(&buffer);
  CheckOptions ofFile = options;
  ofFile.translation.paths = {path};
  return checkTree(ofFile);
}

}  // namespace hipify
