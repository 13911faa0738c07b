#include "check/header_macros.h"

#include <set>

#include <llvm/ADT/StringRef.h>

#include "rewrite/regions.h"
#include "support/paths.h"
#include "tree/translate_text.h"

namespace hipify {
namespace {

/// Found without lexing, to tell which few headers are worth it.
std::set<std::string_view> namesAfterDefine(std::string_view text) {
  constexpr std::string_view kWord = "define ";
  std::set<std::string_view> names;
  for (size_t at = 0; (at = findText(text, kWord, at)) != npos;) {
    at += kWord.size();
    names.insert(llvm::StringRef(text.substr(at)).ltrim(' ').take_while(isWordByte));
  }
  return names;
}

/// After translation, which may rename the macros that the header tests.
Macros macrosLeftBy(const Header& header, const Knowledge& knowledge, const Project& project) {
  const std::string path = relativePath(header.source(), project.root);
  const SourceFile file{header.source(), path, path, {&knowledge.mainGroup()}};
  Macros macros;
  Requirements ignored;
  translateText(header.text(), file, project, {}, ignored, [&](Draft& draft) {
    const auto predefined = [&](std::string_view name) { return knowledge.predefined(name, path); };
    macros = Regions(draft.tokens(), predefined).macros();
  });
  return macros;
}

}  // namespace

const Macro* HeaderMacros::find(std::string_view name, Draft& draft) {
  const Macro* agreed = nullptr;
  for (const Header* header : draft.includedHeaders()) {
    if (!header->fact(this, namesAfterDefine).contains(name)) continue;
    const Macro* macro = findMacro(macrosOf(*header, draft.project()), name);
    if (macro == nullptr) continue;
    if (agreed != nullptr && *agreed != *macro) return nullptr;
    agreed = macro;
  }
  return agreed;
}

const Macros& HeaderMacros::macrosOf(const Header& header, const Project& project) {
  std::unique_lock lock(mutex_);
  Entry& entry = entries_[header.source()];
  lock.unlock();
  std::call_once(entry.read, [&] { entry.macros = macrosLeftBy(header, knowledge_, project); });
  return entry.macros;
}

}  // namespace hipify
