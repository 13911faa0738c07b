#include "tree/translate_text.h"

#include <new>

#include "rewrite/dead_code.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/line_ends.h"
#include "support/paths.h"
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

void draftAll(const Project& project, const std::function<void(Draft&)>& inspect,
              const std::function<void(const std::string& source, uint64_t salt)>& addIncluded) {
  std::vector<Requirements> needs(Project::kBatch);
  project.forEachFile(
      [&](size_t index) {
        const SourceFile file = project.files[index];
        const std::string& text = project.headers->get(file.source).text();
        Requirements& own = needs[index % needs.size()] = {};
        // The run itself will say why a file fails.
        if (!isMarkedAsOutput(text, *file.groups.back()))
          failureOf([&] { translateText(text, file, project, {}, own, inspect); });
      },
      [&](size_t index) {
        for (const std::string& source : needs[index % needs.size()].sources)
          addIncluded(source, project.files[index].salt);
      });
}

void preparePasses(const Profile& profile) {
  for (const SourceGroup& group : profile.groups) group.passes.prepare();
}

bool isMarkedAsOutput(std::string_view bytes, const SourceGroup& group) {
  bytes = withoutByteOrderMark(bytes);
  if (group.skipMarker.empty() || !bytes.starts_with(group.skipMarker)) return false;
  bytes.remove_prefix(group.skipMarker.size());
  return bytes.starts_with("\n") || bytes.starts_with("\r");
}

Translation translateText(const std::string& bytes, const SourceFile& file, const Project& project,
                          Draft::Mode mode, Requirements& requirements,
                          const std::function<void(Draft&)>& inspect) try {
  const bool raw = file.groups.back()->raw;
  if (!raw && isUtf16(bytes))
    return untouched(bytes, file, Level::Error, "saved as UTF-16; save it as UTF-8");
  if (!raw && std::string_view(bytes).substr(0, kBinaryProbeBytes).find('\0') != npos) {
    return untouched(bytes, file, Level::Warning,
                     "not translated: it holds NUL bytes, so it is binary or UTF-16");
  }
  const bool hasMark = !raw && bytes.starts_with(kByteOrderMark);
  const std::string_view lineEnd = raw ? "" : foreignLineEnd(bytes);
  const bool isPlain = !hasMark && lineEnd.empty();
  const std::string plain = isPlain ? "" : plainText(bytes);

  Draft draft(isPlain ? bytes : plain, file, project, mode);
  for (const SourceGroup* group : file.groups) group->passes.run(draft);
  if (inspect) {
    inspect(draft);
  } else if (!draft.findings().empty() && !draft.isRejected() && hasSourceExtension(file.path)) {
    const Settings& settings = (*project.platform)->settings();
    if (!settings.textOnly && !settings.reverse) dropFindingsInDeadCode(draft);
  }
  requirements = draft.takeRequirements();
  Translation translation = draft.finish();
  if (!inspect) project.levels->apply(translation.findings);
  if (!lineEnd.empty()) translation.text = replaceAll(translation.text, "\n", lineEnd);
  if (hasMark) translation.text.insert(0, kByteOrderMark);
  return translation;
} catch (const std::bad_alloc&) {
  fail("there is not enough memory to translate it", file.source);
}

}  // namespace hipify
