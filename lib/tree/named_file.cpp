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
  const FileInfo info = inspect(path);
  const std::string real = linkTargetOf(path);
  const bool isStream = absolutePath(path) == "/dev/stdout" || path.starts_with("/dev/fd/") ||
                        info.kind == FileKind::Other;
  // An empty file, as mktemp leaves it, holds nothing to lose, and its maker may still have it
  // open.
  const bool isBlank =
      info.kind == FileKind::Regular && info.size == 0 && !hasSourceExtension(real);
  if (isStream || isBlank) {
    if (std::ofstream(path, std::ios::app) << bytes << std::flush) return;
    fail("cannot write: " + std::generic_category().message(errno), path);
  }
  if (info.kind != FileKind::Missing &&
      (info.size == 0 || !isEarlierVersion(readFile(path, kMaxCommandsFileBytes))))
    fail(cat("this file is not ", kind, ", so it is not replaced"), path);
  writeAtomically(info.kind == FileKind::Missing ? path : real, bytes);
}

}  // namespace hipify
