// A macro of the project that garbles one of the target's headers, which uses the same word.
//
// The macro is set aside for the length of the include.
#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Preprocessor.h>
#include <llvm/ADT/StringExtras.h>

#include "ast/worker/repair/context.h"

namespace hipify::ast::worker {
namespace {

using namespace clang;

// The project's macros that are expanded on the error's line, which is in another's header.
std::vector<StringRef> macrosAt(RepairContext& context, SourceLocation location) {
  const SourceManager& manager = context.sources.manager();
  const auto [file, offset] = manager.getDecomposedExpansionLoc(location);
  const StringRef text = manager.getBufferData(file);
  const StringRef line = text.slice(text.rfind('\n', offset) + 1, text.find('\n', offset));
  SmallVector<StringRef> words;
  llvm::SplitString(line, words, " \t\r<>()[]{},;*&:=+-/.!?|^~%");
  std::vector<StringRef> macros;
  Preprocessor& preprocessor = context.sources.preprocessor();
  for (const StringRef word : words) {
    const MacroInfo* macro =
        preprocessor.getMacroDefinitionAtLoc(preprocessor.getIdentifierInfo(word), location)
            .getMacroInfo();
    // One with a reserved name is meant for such headers.
    if (macro != nullptr && !word.starts_with("_") && !llvm::is_contained(macros, word) &&
        context.sources.isOwn(macro->getDefinitionLoc()))
      macros.push_back(word);
  }
  return macros;
}

}  // namespace

void repairOwnMacro(RepairContext& context) {
  const SourceManager& manager = context.sources.manager();
  for (Diagnosis& error : context.errors) {
    if (error.location.isInvalid() || context.sources.isOwn(error.location)) continue;
    SourceLocation include = manager.getExpansionLoc(error.location);
    const std::vector<StringRef> macros = macrosAt(context, include);
    while (include.isValid() && !context.sources.isOwn(include))
      include = manager.getIncludeLoc(manager.getFileID(include));
    const std::optional<Span> name =
        include.isValid() ? context.sources.spelling(include) : std::nullopt;
    if (!name || macros.empty()) continue;
    const StringRef text = context.sources.textOf({name->file, 0, INT32_MAX});
    const auto begin = static_cast<int64_t>(text.rfind('\n', name->begin) + 1);
    const auto end = static_cast<int64_t>(std::min(text.find('\n', name->begin), text.size()));
    const StringRef macro = macros.front();
    Patch(context, include,
          "the macro '" + macro + "' would garble the target's header, and is set aside for it")
        .replace(Span{name->file, begin, begin},
                 "#pragma push_macro(\"" + macro + "\")\n#undef " + macro + "\n")
        .replace(Span{name->file, end, end}, "\n#pragma pop_macro(\"" + macro + "\")")
        .comesFirst()
        .propose(error);
  }
}

}  // namespace hipify::ast::worker
