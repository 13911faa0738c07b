#include "tree/translate_text.h"

#include "support/files.h"
#include "support/line_ends.h"
#include "tree/profile.h"

namespace hipify {
namespace {

/// As much as git looks at.
constexpr size_t kBinaryProbeBytes = 8000;

Translation untouched(const std::string& bytes, const SourceFile& file, Level level,
                      std::string message) {
  return {.text = bytes,
          .findings = {{.path = file.path,
                        .level = level,
                        .check = "encoding",
                        .message = std::move(message)}},
          .failed = level == Level::Error};
}

}  // namespace

void preparePasses(const Profile& profile) {
  for (const SourceGroup& group : profile.groups) group.passes.prepare();
}

bool isMarkedAsOutput(std::string_view bytes, const SourceGroup& group) {
  bytes = withoutByteOrderMark(bytes);
  if (group.skipMarker.empty() || !bytes.starts_with(group.skipMarker)) return false;
  bytes.remove_prefix(group.skipMarker.size());
  return bytes.starts_with("\n") || bytes.starts_with("\r\n");
}

Translation translateText(const std::string& bytes, const SourceFile& file, const Project& project,
                          Draft::Mode mode, Requirements& requirements,
                          const std::function<void(Draft&)>& inspect) {
  const bool raw = file.groups.back()->raw;
  if (!raw && isUtf16(bytes))
    return untouched(bytes, file, Level::Error, "saved as UTF-16; save it as UTF-8");
  if (!raw && std::string_view(bytes).substr(0, kBinaryProbeBytes).find('\0') != npos) {
    return untouched(bytes, file, Level::Warning,
                     "not translated: it holds NUL bytes, so it is binary or UTF-16");
  }
  const bool hasMark = !raw && bytes.starts_with(kByteOrderMark);
  const bool hasCrLf = !raw && everyLineEndsInCrLf(bytes);
  std::string plain;
  if (hasMark || hasCrLf)
    plain = replaceAll(withoutByteOrderMark(bytes), hasCrLf ? "\r\n" : "", "\n");

  Draft draft(hasMark || hasCrLf ? plain : bytes, file, project, mode);
  for (const SourceGroup* group : file.groups) group->passes.run(draft);
  if (inspect) inspect(draft);
  requirements = std::move(draft.requirements());
  Translation translation = draft.finish();
  if (hasCrLf) translation.text = replaceAll(translation.text, "\n", "\r\n");
  if (hasMark) translation.text.insert(0, kByteOrderMark);
  return translation;
}

}  // namespace hipify
