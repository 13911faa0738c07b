#include "rewrite/compat/support_headers.h"

#include <algorithm>

#include <llvm/ADT/StringRef.h>

#include "rewrite/file_opening.h"
#include "support/built_in.h"

namespace hipify {
namespace {

std::string guardOf(const std::string& name) {
  return llvm::StringRef(replaceAll(name, ".", "_")).upper();
}

}  // namespace

bool holdsSupportText(std::string_view text) { return contains(text, "#define HIPIFY_COMPAT_"); }

std::vector<std::string> supportHeadersIncludedBy(const std::string& name) {
  const BuiltInFile* header = findBuiltInFile("support/" + name);
  std::vector<std::string> names;
  for (llvm::StringRef rest = header != nullptr ? header->bytes : "";
       !(rest = rest.split("\n#include \"").second).empty();)
    names.push_back(rest.split('"').first.str());
  return names;
}

void keepSupportText(Draft& draft, const std::string& name) {
  const std::string guard = guardOf(name);
  const std::string opening = cat("#ifndef ", guard, "\n#define ", guard);
  for (size_t begin = 0, end = 0; (begin = findText(draft.text(), opening, end)) != npos;) {
    end = findText(draft.text(), "#endif  // " + guard, begin);
    if (end == npos) return;
    draft.keep({begin, end});
  }
}

void addSupportHeaders(Draft& draft, const std::vector<std::string>& names,
                       const std::vector<SupportMacro>& macros, size_t firstUse) {
  std::string lines;
  for (const std::string& name : names) {
    const bool included =
        std::ranges::any_of(draft.tokens().includes(),
                            [&](const Include& include) { return include.name.ends_with(name); });
    if (included || contains(draft.text(), "#define " + guardOf(name))) continue;
    const std::string inclusion = draft.requireSupportFile(name);
    for (const auto& [macro, value] : macros) {
      if (contains(findBuiltInFile("support/" + name)->bytes, macro))
        lines += cat("#define ", macro, ' ', value, '\n');
    }
    lines += inclusion;
  }
  if (lines.empty()) return;
  const size_t offset = headerOffset(draft, firstUse);
  // No edit lies before the offset, so it holds across commits.
  draft.commit();
  const size_t size = insertLines(draft, offset, std::move(lines), "support-header");
  draft.commit();
  if (draft.project().standalone) draft.keep({offset, offset + size});
}

}  // namespace hipify
