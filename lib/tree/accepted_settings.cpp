#include "tree/accepted_settings.h"

#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"
#include "tree/state.h"

namespace hipify {
namespace {

constexpr std::string_view kFileName = "settings";

}  // namespace

AcceptedSettings::AcceptedSettings(const std::string& outputRoot, uint64_t fingerprint)
    : stateFolder_(joinPath(outputRoot, kStateFolderName)), digest_(hexadecimal(fingerprint)) {
  const std::string path = joinPath(stateFolder_, kFileName);
  if (!isFile(path)) return;
  const auto stored = guarded([&] { return readFile(path, digest_.size()); });
  known_ = stored && *stored == digest_;
}

void AcceptedSettings::remember() const {
  if (known_ || inspectWithoutFollowing(stateFolder_).kind != FileKind::Folder) return;
  // Without the note, the next run is merely slower.
  failureOf([&] { writeAtomically(joinPath(stateFolder_, kFileName), digest_); });
}

}  // namespace hipify
