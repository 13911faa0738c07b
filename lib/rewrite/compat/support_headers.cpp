#include "rewrite/compat/support_headers.h"

#include <llvm/ADT/StringRef.h>

#include "rewrite/file_opening.h"

namespace hipify {
namespace {

std::string guardOf(const std::string& name) {
  return llvm::StringRef(replaceAll(name, ".", "_")).upper();
}

}  // namespace

void keepSupportText(Draft& draft, const std::string& name) {
  const std::string guard = guardOf(name);
  const size_t begin = findText(draft.text(), cat("#ifndef ", guard, "\n#define ", guard));
  if (begin == npos) return;
  const size_t end = findText(draft.text(), "#endif  // " + guard, begin);
  if (end != npos) draft.keep({begin, end});
}

void addSupportHeaders(Draft& draft, const std::vector<std::string>& names, size_t firstUse) {
  std::string lines;
  for (const std::string& name : names) {
    const bool included =
        std::ranges::any_of(draft.tokens().includes(),
                            [&](const Include& include) { return include.name.ends_with(name); });
    if (!included && !contains(draft.text(), "#define " + guardOf(name)))
      lines += draft.requireSupportFile(name);
  }
  if (lines.empty()) return;
  const size_t offset = headerOffset(draft.tokens(), draft.text(), firstUse);
  // No edit lies before the offset, so it holds across commits.
  draft.commit();
  if (offset != 0 && draft.text()[offset - 1] != '\n') lines.insert(0, "\n");
  draft.insert(offset, lines, "support-header");
  draft.commit();
  if (draft.project().standalone) draft.keep({offset, offset + lines.size()});
}

}  // namespace hipify
