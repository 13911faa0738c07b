#include "tree/named_file.h"

#include <cerrno>
#include <fstream>
#include <system_error>

#include "profile/inputs.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {

void writeNamedFile(const std::string& path, std::string_view bytes, std::string_view kind,
                    const std::function<bool(std::string_view)>& isEarlierVersion) {
  if (absolutePath(path) == "/dev/stdout" || path.starts_with("/dev/fd/") ||
      inspectWithoutFollowing(path).kind == FileKind::Other) {
    if (std::ofstream(path, std::ios::app) << bytes << std::flush) return;
    fail("cannot write: " + std::generic_category().message(errno), path);
  }
  if (const FileInfo info = inspect(path); info.kind != FileKind::Missing) {
    // An empty file, as mktemp leaves it, holds nothing to lose, unless it is a source.
    const bool mayGo = info.size == 0
                           ? !hasSourceExtension(path) && !hasSourceExtension(realPath(path))
                           : isEarlierVersion(readFile(path, kMaxCommandsFileBytes));
    if (!mayGo) fail(cat("this file is not ", kind, ", so it is not replaced"), path);
  }
  writeAtomically(path, bytes);
}

}  // namespace hipify
